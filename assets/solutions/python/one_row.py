class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        dp = nums[:]  # The table's diagonal.
        for i in range(n - 2, -1, -1):
            for j in range(i + 1, n):
                # dp[j] still holds row i + 1 of the table. dp[j - 1] already holds row i.
                dp[j] = max(nums[i] - dp[j], nums[j] - dp[j - 1])
        return dp[n - 1] >= 0  # Player 1 wins a tie.
