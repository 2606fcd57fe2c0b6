from itertools import accumulate


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        # The sum of stones[i..j] is prefix[j + 1] - prefix[i].
        prefix = [0, *accumulate(stones)]
        # dp[i][j] is your score minus the opponent's on stones[i..j], if it is your turn.
        # Removing the last stone scores nothing, so the diagonal stays 0.
        dp = [[0] * n for _ in range(n)]
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                left = prefix[j + 1] - prefix[i + 1] - dp[i + 1][j]
                right = prefix[j] - prefix[i] - dp[i][j - 1]
                dp[i][j] = max(left, right)
        return dp[0][n - 1]
