/**
 * @param {number[]} piles
 * @return {boolean}
 */
function stoneGame(piles) {
  // Alice can take all the even piles or all the odd ones, so `return true`
  // passes too. An interviewer will still want the table.
  const n = piles.length;
  // dp[i][j] is your score minus the opponent's on piles[i..j], if it is your turn.
  const dp = Array.from({ length: n }, () => Array(n).fill(0));
  for (let i = 0; i < n; i++) dp[i][i] = piles[i];
  // A cell reads two shorter intervals, so shorter ones come first.
  for (let length = 2; length <= n; length++) {
    for (let i = 0; i + length <= n; i++) {
      const j = i + length - 1;
      dp[i][j] = Math.max(piles[i] - dp[i + 1][j], piles[j] - dp[i][j - 1]);
    }
  }
  return dp[0][n - 1] > 0;
}
