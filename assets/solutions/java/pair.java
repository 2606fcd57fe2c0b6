class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        // dp[i][j] is both scores on nums[i..j], the mover's first.
        int[][][] dp = new int[n][n][2];
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = new int[] {nums[i], 0};
            for (int j = i + 1; j < n; j++) {
                // After our move the opponent is the mover, so the scores swap.
                int[] left = {nums[i] + dp[i + 1][j][1], dp[i + 1][j][0]};
                int[] right = {nums[j] + dp[i][j - 1][1], dp[i][j - 1][0]};
                dp[i][j] = left[0] >= right[0] ? left : right;
            }
        }
        int first = dp[0][n - 1][0], second = dp[0][n - 1][1];
        return first >= second; // A tie goes to Player 1.
    }
}
