import java.util.Arrays;

class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        // dp[i][j] is the score of the player to move on nums[i..j].
        int[][] dp = new int[n][n];
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = nums[i];
            int total = nums[i];
            for (int j = i + 1; j < n; j++) {
                total += nums[j];
                // You get everything that the opponent does not get, so minimise their score.
                dp[i][j] = total - Math.min(dp[i + 1][j], dp[i][j - 1]);
            }
        }
        int sum = Arrays.stream(nums).sum();
        return 2 * dp[0][n - 1] >= sum; // Half of the total is enough.
    }
}
