class Solution {
    // A margin can be 0 or -1, so null means "not yet known".
    private Integer[][] memo;

    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        memo = new Integer[n][n];
        return margin(nums, 0, n - 1) >= 0; // Player 1 wins a tie.
    }

    /** Your score minus the opponent's on nums[i..j], if it is your turn. */
    private int margin(int[] nums, int i, int j) {
        if (i == j) return nums[i];
        if (memo[i][j] == null) {
            // The opponent moves next, so subtract their margin.
            int left = nums[i] - margin(nums, i + 1, j);
            int right = nums[j] - margin(nums, i, j - 1);
            memo[i][j] = Math.max(left, right);
        }
        return memo[i][j];
    }
}
