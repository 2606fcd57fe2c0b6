class Solution {
    public boolean predictTheWinner(int[] nums) {
        return wins(nums, 0, nums.length - 1, 0, 0, true);
    }

    /** Whether Player 1 wins, with these scores and nums[i..j] left. */
    private boolean wins(int[] nums, int i, int j, int first, int second, boolean myTurn) {
        if (i > j) return first >= second; // Player 1 wins a tie.
        if (myTurn) {
            // Player 1 chooses, so one winning move is enough.
            boolean left = wins(nums, i + 1, j, first + nums[i], second, false);
            boolean right = wins(nums, i, j - 1, first + nums[j], second, false);
            return left || right;
        }
        // Player 2 chooses, so Player 1 must win after both moves.
        boolean left = wins(nums, i + 1, j, first, second + nums[i], true);
        boolean right = wins(nums, i, j - 1, first, second + nums[j], true);
        return left && right;
    }
}
