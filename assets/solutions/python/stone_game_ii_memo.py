from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)  # suffix[i] is the sum of piles[i..].
        for i in range(n - 1, -1, -1):
            suffix[i] = suffix[i + 1] + piles[i]

        @cache
        def score(i: int, m: int) -> int:
            """The total of the player to move on piles[i..], when M is m."""
            if i == n:
                return 0
            moves = range(1, min(2 * m, n - i) + 1)
            # You get everything that the opponent does not get.
            return max(suffix[i] - score(i + x, max(m, x)) for x in moves)

        return score(0, 1)
