from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        # The sum of stones[i..j] is prefix[j + 1] - prefix[i].
        prefix = [0, *accumulate(stones)]

        @cache
        def margin(i: int, j: int) -> int:
            """Your score minus the opponent's on stones[i..j], if it is your turn."""
            if i == j:
                return 0  # Removing the last stone scores nothing.
            left = prefix[j + 1] - prefix[i + 1] - margin(i + 1, j)
            right = prefix[j] - prefix[i] - margin(i, j - 1)
            return max(left, right)

        return margin(0, len(stones) - 1)
