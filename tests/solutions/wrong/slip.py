# expect: wrong recurrence
class Solution:
    def predictTheWinner(self, nums):
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for i in range(n):
            dp[i][i] = nums[i]
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                left = nums[i] - dp[i + 1][j]
                right = nums[j] - dp[i][j]
                dp[i][j] = max(left, right)
        return dp[0][n - 1] >= 0
