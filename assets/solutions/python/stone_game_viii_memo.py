from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        # A move that merges up to stone i scores prefix[i], after any earlier moves.
        prefix = list(accumulate(stones))

        @cache  # The calls go n deep, so they need a large stack.
        def margin(i: int) -> int:
            """Your margin, if it is your turn and you must merge at least up to stone i."""
            if i == n - 1:
                return prefix[i]
            # Stop at i, or go further.
            return max(prefix[i] - margin(i + 1), margin(i + 1))

        return margin(1)  # Alice must merge at least two stones.
