from functools import cache


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        @cache  # Inside the method, so each input starts with an empty memo.
        def margin(i: int, j: int) -> int:
            """Your score minus the opponent's on piles[i..j], if it is your turn."""
            if i == j:
                return piles[i]
            # The opponent moves next, so subtract their margin.
            return max(piles[i] - margin(i + 1, j), piles[j] - margin(i, j - 1))

        return margin(0, len(piles) - 1) > 0
