def margin(coins):
    n = len(coins)
    dp = [[0] * (n + 1) for _ in range(n + 1)]
    for i in range(n - 1, -1, -1):
        for end in range(i + 1, n + 1):
            best = max(coins[i] - dp[i + 1][end], coins[end - 1] - dp[i][end - 1])
            if end - i >= 2:
                left = coins[i] + coins[i + 1] - dp[i + 2][end]
                right = coins[end - 1] + coins[end - 2] - dp[i][end - 2]
                best = max(best, left, right)
            dp[i][end] = best
    return dp[0][n]
