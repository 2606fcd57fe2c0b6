/**
 * @param {number[]} stones
 * @return {number}
 */
function stoneGameVII(stones) {
  const n = stones.length;
  // The sum of stones[i..j] is prefix[j + 1] - prefix[i].
  const prefix = [0];
  for (let i = 0; i < n; i++) prefix.push(prefix[i] + stones[i]);
  // dp[i][j] is your score minus the opponent's on stones[i..j], if it is your turn.
  // Removing the last stone scores nothing, so the diagonal stays 0.
  const dp = Array.from({ length: n }, () => Array(n).fill(0));
  for (let length = 2; length <= n; length++) {
    for (let i = 0; i + length <= n; i++) {
      const j = i + length - 1;
      const left = prefix[j + 1] - prefix[i + 1] - dp[i + 1][j];
      const right = prefix[j] - prefix[i] - dp[i][j - 1];
      dp[i][j] = Math.max(left, right);
    }
  }
  return dp[0][n - 1];
}
