from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        n = len(stoneValue)
        prefix = [0, *accumulate(stoneValue)]
        # dp[i][j] is Alice's best total on stoneValue[i..j].
        # One stone cannot be cut, so the diagonal stays 0.
        dp = [[0] * n for _ in range(n)]
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                for cut in range(i + 1, j + 1):
                    left = prefix[cut] - prefix[i]
                    right = prefix[j + 1] - prefix[cut]
                    # The part with the smaller sum stays. If the sums are equal, Alice chooses.
                    if left <= right:
                        dp[i][j] = max(dp[i][j], left + dp[i][cut - 1])
                    if right <= left:
                        dp[i][j] = max(dp[i][j], right + dp[cut][j])
        return dp[0][n - 1]
