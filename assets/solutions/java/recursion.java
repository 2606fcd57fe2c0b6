class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums, 0, nums.length - 1) >= 0; // Player 1 wins a tie.
    }

    /** Your score minus the opponent's on nums[i..j], if it is your turn. */
    private int margin(int[] nums, int i, int j) {
        if (i == j) return nums[i];
        // The opponent moves next, so subtract their margin.
        return Math.max(nums[i] - margin(nums, i + 1, j), nums[j] - margin(nums, i, j - 1));
    }
}
