from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        prefix = [0, *accumulate(stoneValue)]

        @cache
        def score(i: int, j: int) -> int:
            """Alice's best total on stoneValue[i..j]."""
            best = 0
            for cut in range(i + 1, j + 1):
                left = prefix[cut] - prefix[i]
                right = prefix[j + 1] - prefix[cut]
                # The part with the smaller sum stays. If the sums are equal, Alice chooses.
                # A part scores less than twice its sum, so many cuts can be skipped.
                if left <= right and 2 * left > best:
                    best = max(best, left + score(i, cut - 1))
                if right <= left and 2 * right > best:
                    best = max(best, right + score(cut, j))
            return best

        return score(0, len(stoneValue) - 1)
