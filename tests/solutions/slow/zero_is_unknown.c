// expect: slow no-memo
// says: inputs of all zeros
int known[21][21];

int lead(int *a, int i, int j) {
    if (i == j) return a[i];
    if (!known[i][j]) known[i][j] = fmax(a[i] - lead(a, i + 1, j), a[j] - lead(a, i, j - 1));
    return known[i][j];
}

bool predictTheWinner(int *nums, int n) {
    memset(known, 0, sizeof known);
    return lead(nums, 0, n - 1) >= 0;
}
