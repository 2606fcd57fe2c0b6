class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        # dp[i][j] holds both scores on nums[i..j]. The player to move comes first.
        dp = [[(0, 0)] * n for _ in range(n)]
        for i in range(n - 1, -1, -1):
            dp[i][i] = (nums[i], 0)
            for j in range(i + 1, n):
                # After your move it is the opponent's turn, so the scores swap.
                theirs, ours = dp[i + 1][j]
                left = (nums[i] + ours, theirs)
                theirs, ours = dp[i][j - 1]
                right = (nums[j] + ours, theirs)
                dp[i][j] = max(left, right)
        first, second = dp[0][n - 1]
        return first >= second  # Player 1 wins a tie.
