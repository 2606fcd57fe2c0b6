class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        count = [0, 0, 0]  # Only remainders matter.
        for stone in stones:
            count[stone % 3] += 1

        def wins(r: int) -> bool:
            """Whether Alice wins if her first stone has remainder r."""
            if count[r] == 0:
                return False
            # The chain is 1, 1, 2, 1, 2, ... or 2, 2, 1, 2, 1, ...: the first stone,
            # then pairs, then one more r if there is one.
            same, other = count[r] - 1, count[3 - r]
            chain = 1 + 2 * min(same, other) + (1 if same > other else 0)
            # A 0 only passes the turn. Alice wins if Bob is next and a stone is left.
            return (chain + count[0]) % 2 == 1 and chain < count[1] + count[2]

        return wins(1) or wins(2)
