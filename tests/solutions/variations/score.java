class Solution {
    public int predictTheWinner(int[] coins) {
        int n = coins.length, total = 0;
        int[] dp = coins.clone();
        for (int i = n - 2; i >= 0; i--)
            for (int j = i + 1; j < n; j++) dp[j] = Math.max(coins[i] - dp[j], coins[j] - dp[j - 1]);
        for (int coin : coins) total += coin;
        return (total + dp[n - 1]) / 2;
    }
}
