class Solution {
    private int[] prefix; // The sum of stones[i..j] is prefix[j + 1] - prefix[i].
    private Integer[][] memo;

    public int stoneGameVII(int[] stones) {
        int n = stones.length;
        prefix = new int[n + 1];
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stones[i];
        memo = new Integer[n][n];
        return margin(0, n - 1);
    }

    /** Your score minus the opponent's on stones[i..j], if it is your turn. */
    private int margin(int i, int j) {
        if (i == j) return 0; // Removing the last stone scores nothing.
        if (memo[i][j] == null) {
            int left = prefix[j + 1] - prefix[i + 1] - margin(i + 1, j);
            int right = prefix[j] - prefix[i] - margin(i, j - 1);
            memo[i][j] = Math.max(left, right);
        }
        return memo[i][j];
    }
}
