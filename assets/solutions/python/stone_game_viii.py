from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        # A move that merges up to stone i scores prefix[i], after any earlier moves.
        prefix = list(accumulate(stones))
        # dp[i] is your margin, if it is your turn and you must merge at least up to stone i.
        dp = [0] * n
        dp[n - 1] = prefix[n - 1]
        for i in range(n - 2, 0, -1):
            # Stop at i, or go further.
            dp[i] = max(prefix[i] - dp[i + 1], dp[i + 1])
        return dp[1]  # Alice must merge at least two stones.
