/**
 * @param {number[]} piles
 * @return {number}
 */
function stoneGameII(piles) {
  const n = piles.length;
  const suffix = Array(n + 1).fill(0); // suffix[i] is the sum of piles[i..].
  for (let i = n - 1; i >= 0; i--) suffix[i] = suffix[i + 1] + piles[i];
  // dp[i][m] is the total of the player to move on piles[i..], when M is m.
  const dp = Array.from({ length: n + 1 }, () => Array(n + 1).fill(0));
  for (let i = n - 1; i >= 0; i--) {
    for (let m = 1; m <= n; m++) {
      for (let x = 1; x <= 2 * m && i + x <= n; x++) {
        // You get everything that the opponent does not get.
        dp[i][m] = Math.max(dp[i][m], suffix[i] - dp[i + x][Math.max(m, x)]);
      }
    }
  }
  return dp[0][1];
}
