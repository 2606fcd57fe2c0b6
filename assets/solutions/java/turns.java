import java.util.Arrays;

class Solution {
    // A score can be 0, so null means "not yet known".
    // The turn needs no index, because i and j decide whose turn it is.
    private Integer[][] memo;

    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        memo = new Integer[n][n];
        int sum = Arrays.stream(nums).sum();
        return 2 * score(nums, 0, n - 1, true) >= sum; // Half is enough.
    }

    /** Player 1's score on nums[i..j], whoever is to move. */
    private int score(int[] nums, int i, int j, boolean myTurn) {
        if (i > j) return 0;
        if (memo[i][j] == null) {
            int left = score(nums, i + 1, j, !myTurn);
            int right = score(nums, i, j - 1, !myTurn);
            if (myTurn) {
                memo[i][j] = Math.max(nums[i] + left, nums[j] + right);
            } else {
                // Player 2's move adds nothing to Player 1's score, and Player 2 minimises it.
                memo[i][j] = Math.min(left, right);
            }
        }
        return memo[i][j];
    }
}
