class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        // dp[i][j] holds both scores on nums[i..j]. The player to move comes first.
        int[][][] dp = new int[n][n][2];
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = new int[] {nums[i], 0};
            for (int j = i + 1; j < n; j++) {
                // After your move it is the opponent's turn, so the scores swap.
                int[] left = {nums[i] + dp[i + 1][j][1], dp[i + 1][j][0]};
                int[] right = {nums[j] + dp[i][j - 1][1], dp[i][j - 1][0]};
                dp[i][j] = left[0] >= right[0] ? left : right;
            }
        }
        int first = dp[0][n - 1][0], second = dp[0][n - 1][1];
        return first >= second; // Player 1 wins a tie.
    }
}
