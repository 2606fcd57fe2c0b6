class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        // dp[i] is your score minus the opponent's on stoneValue[i..], if it is your turn.
        int[] dp = new int[n + 1];
        for (int i = n - 1; i >= 0; i--) {
            dp[i] = Integer.MIN_VALUE; // Every move may lose points, so do not start at 0.
            int taken = 0;
            for (int k = 1; k <= 3 && i + k <= n; k++) {
                taken += stoneValue[i + k - 1];
                dp[i] = Math.max(dp[i], taken - dp[i + k]);
            }
        }
        if (dp[0] == 0) return "Tie";
        return dp[0] > 0 ? "Alice" : "Bob";
    }
}
