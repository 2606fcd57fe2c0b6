class Solution {
    // A margin can be 0 or -1, so null means "not yet known".
    private Integer[] memo;

    public String stoneGameIII(int[] stoneValue) {
        memo = new Integer[stoneValue.length];
        // The calls go n deep, so they need a large stack.
        int alice = margin(stoneValue, 0);
        if (alice == 0) return "Tie";
        return alice > 0 ? "Alice" : "Bob";
    }

    /** Your score minus the opponent's on stoneValue[i..], if it is your turn. */
    private int margin(int[] stoneValue, int i) {
        int n = stoneValue.length;
        if (i == n) return 0;
        if (memo[i] == null) {
            int best = Integer.MIN_VALUE; // Every move may lose points, so do not start at 0.
            int taken = 0;
            for (int k = 1; k <= 3 && i + k <= n; k++) {
                taken += stoneValue[i + k - 1];
                best = Math.max(best, taken - margin(stoneValue, i + k));
            }
            memo[i] = best;
        }
        return memo[i];
    }
}
