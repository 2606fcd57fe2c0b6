from functools import cache


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)

        @cache
        def margin(i: int) -> int:
            """Your score minus the opponent's on stoneValue[i..], if it is your turn."""
            if i == n:
                return 0
            # Every move may lose points, so do not start at 0.
            moves = range(1, min(3, n - i) + 1)
            return max(sum(stoneValue[i : i + k]) - margin(i + k) for k in moves)

        alice = margin(0)  # The calls go n deep, so they need a large stack.
        if alice == 0:
            return "Tie"
        return "Alice" if alice > 0 else "Bob"
