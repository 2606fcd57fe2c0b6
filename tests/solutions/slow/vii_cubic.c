// expect: slow
// says: grows at least as fast as n³
int stoneGameVII(int *a, int n) {
    int best[1001] = {0};
    for (int i = n - 2; i >= 0; i--) {
        for (int j = i + 1; j < n; j++) {
            int sum = 0;
            for (int k = i; k <= j; k++) sum += a[k];
            int left = sum - a[i] - best[j], right = sum - a[j] - best[j - 1];
            best[j] = left > right ? left : right;
        }
    }
    return best[n - 1];
}
