/**
 * @param {number[]} stoneValue
 * @return {string}
 */
function stoneGameIII(stoneValue) {
  const n = stoneValue.length;
  // dp[i] is your score minus the opponent's on stoneValue[i..], if it is your turn.
  const dp = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    dp[i] = -Infinity; // Every move may lose points, so do not start at 0.
    let taken = 0;
    for (let k = 1; k <= 3 && i + k <= n; k++) {
      taken += stoneValue[i + k - 1];
      dp[i] = Math.max(dp[i], taken - dp[i + k]);
    }
  }
  if (dp[0] === 0) return "Tie";
  return dp[0] > 0 ? "Alice" : "Bob";
}
