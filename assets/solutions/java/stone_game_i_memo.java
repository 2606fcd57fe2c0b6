class Solution {
    // A margin can be 0 or -1, so null means "not yet known".
    private Integer[][] memo;

    public boolean stoneGame(int[] piles) {
        int n = piles.length;
        memo = new Integer[n][n];
        return margin(piles, 0, n - 1) > 0;
    }

    /** Your score minus the opponent's on piles[i..j], if it is your turn. */
    private int margin(int[] piles, int i, int j) {
        if (i == j) return piles[i];
        if (memo[i][j] == null) {
            // The opponent moves next, so subtract their margin.
            int left = piles[i] - margin(piles, i + 1, j);
            int right = piles[j] - margin(piles, i, j - 1);
            memo[i][j] = Math.max(left, right);
        }
        return memo[i][j];
    }
}
