class Solution {
    private int n;
    private int[] suffix; // suffix[i] is the sum of piles[i..].
    private Integer[][] memo;

    public int stoneGameII(int[] piles) {
        n = piles.length;
        suffix = new int[n + 1];
        for (int i = n - 1; i >= 0; i--) suffix[i] = suffix[i + 1] + piles[i];
        memo = new Integer[n][n + 1];
        return score(0, 1);
    }

    /** The total of the player to move on piles[i..], when M is m. */
    private int score(int i, int m) {
        if (i == n) return 0;
        if (memo[i][m] == null) {
            int best = 0;
            for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                // You get everything that the opponent does not get.
                best = Math.max(best, suffix[i] - score(i + x, Math.max(m, x)));
            }
            memo[i][m] = best;
        }
        return memo[i][m];
    }
}
