long long onCircle(vector<int>& coins) {
    int n = coins.size();
    // dp[i] is the margin on the arc of the current length that starts at coin i.
    vector<long long> dp(n), next(n);
    for (int length = 1; length < n; length++) {
        for (int i = 0; i < n; i++) next[i] = max(coins[i] - dp[(i + 1) % n], coins[(i + length - 1) % n] - dp[i]);
        dp = next;
    }
    long long best = LLONG_MIN;
    for (int i = 0; i < n; i++) best = max(best, coins[i] - dp[(i + 1) % n]);
    return best;
}
