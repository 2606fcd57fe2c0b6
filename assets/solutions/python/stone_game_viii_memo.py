from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        # A move that merges up to stone i scores prefix[i], whatever came before.
        prefix = list(accumulate(stones))

        @cache  # The calls go n deep, so they need a large stack.
        def margin(i: int) -> int:
            """The mover's margin, if the move must reach stone i or beyond."""
            if i == n - 1:
                return prefix[i]
            # Stop at i, or go further.
            return max(prefix[i] - margin(i + 1), margin(i + 1))

        return margin(1)  # Alice must merge at least two stones.
