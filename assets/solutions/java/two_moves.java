import java.util.Arrays;

class Solution {
    // A score can be 0, so null means "not yet known".
    private Integer[][] memo;

    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        memo = new Integer[n][n];
        int sum = Arrays.stream(nums).sum();
        return 2 * score(nums, 0, n - 1) >= sum; // Half is enough.
    }

    /** The score of the player to move on nums[i..j]. */
    private int score(int[] nums, int i, int j) {
        if (i > j) return 0;
        if (memo[i][j] == null) {
            // The opponent then takes the end that leaves you less.
            int left = Math.min(score(nums, i + 2, j), score(nums, i + 1, j - 1));
            int right = Math.min(score(nums, i + 1, j - 1), score(nums, i, j - 2));
            memo[i][j] = Math.max(nums[i] + left, nums[j] + right);
        }
        return memo[i][j];
    }
}
