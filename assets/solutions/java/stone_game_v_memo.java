class Solution {
    private int[] prefix;
    private Integer[][] memo;

    public int stoneGameV(int[] stoneValue) {
        int n = stoneValue.length;
        prefix = new int[n + 1];
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stoneValue[i];
        memo = new Integer[n][n];
        return score(0, n - 1);
    }

    /** Alice's best total on stoneValue[i..j]. */
    private int score(int i, int j) {
        if (memo[i][j] != null) return memo[i][j];
        int best = 0;
        for (int cut = i + 1; cut <= j; cut++) {
            int left = prefix[cut] - prefix[i], right = prefix[j + 1] - prefix[cut];
            // The part with the smaller sum stays. If the sums are equal, Alice chooses.
            // A part scores less than twice its sum, so many cuts can be skipped.
            if (left <= right && 2 * left > best) {
                best = Math.max(best, left + score(i, cut - 1));
            }
            if (right <= left && 2 * right > best) {
                best = Math.max(best, right + score(cut, j));
            }
        }
        memo[i][j] = best;
        return best;
    }
}
