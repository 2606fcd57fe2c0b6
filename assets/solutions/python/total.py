class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        # dp[i][j] is the score of the player to move on nums[i..j].
        dp = [[0] * n for _ in range(n)]
        for i in range(n - 1, -1, -1):
            dp[i][i] = total = nums[i]
            for j in range(i + 1, n):
                total += nums[j]
                # You get everything that the opponent does not get, so minimise their score.
                dp[i][j] = total - min(dp[i + 1][j], dp[i][j - 1])
        return 2 * dp[0][n - 1] >= sum(nums)  # Half of the total is enough.
