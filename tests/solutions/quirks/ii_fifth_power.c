// expect: passed
// The memo's key has the number of the move too, and each sum is a loop of its own.
static int memo[101][101][102], known[101][101][102], test;

static int margin(int *a, int n, int i, int m, int move) {
    if (i == n) return 0;
    if (known[i][m][move] == test) return memo[i][m][move];
    int best = INT_MIN;
    for (int x = 1; x <= 2 * m && i + x <= n; x++) {
        int value = -margin(a, n, i + x, x > m ? x : m, move + 1);
        for (int k = i; k < i + x; k++) value += a[k];
        if (value > best) best = value;
    }
    known[i][m][move] = test;
    return memo[i][m][move] = best;
}

int stoneGameII(int *a, int n) {
    int sum = 0;
    for (int i = 0; i < n; i++) sum += a[i];
    test++;
    return (sum + margin(a, n, 0, 1, 0)) / 2;
}
