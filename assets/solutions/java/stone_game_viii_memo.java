class Solution {
    private int n;
    // A move that merges up to stone i scores prefix[i], after any earlier moves.
    private int[] prefix;
    // A margin can be 0 or -1, so null means "not yet known".
    private Integer[] memo;

    public int stoneGameVIII(int[] stones) {
        n = stones.length;
        prefix = stones.clone();
        for (int i = 1; i < n; i++) prefix[i] += prefix[i - 1];
        memo = new Integer[n];
        return margin(1); // Alice must merge at least two stones.
    }

    /**
     * Your margin, if it is your turn and you must merge at least up to stone i.
     * The calls go n deep, so they need a large stack.
     */
    private int margin(int i) {
        if (i == n - 1) return prefix[i];
        if (memo[i] == null) {
            // Stop at i, or go further.
            memo[i] = Math.max(prefix[i] - margin(i + 1), margin(i + 1));
        }
        return memo[i];
    }
}
