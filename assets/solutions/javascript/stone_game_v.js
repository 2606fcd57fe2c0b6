/**
 * @param {number[]} stoneValue
 * @return {number}
 */
function stoneGameV(stoneValue) {
  const n = stoneValue.length;
  const prefix = [0];
  for (let i = 0; i < n; i++) prefix.push(prefix[i] + stoneValue[i]);
  // dp[i][j] is Alice's best total on stoneValue[i..j].
  // One stone cannot be cut, so the diagonal stays 0.
  const dp = Array.from({ length: n }, () => Array(n).fill(0));
  for (let length = 2; length <= n; length++) {
    for (let i = 0; i + length <= n; i++) {
      const j = i + length - 1;
      for (let cut = i + 1; cut <= j; cut++) {
        const left = prefix[cut] - prefix[i];
        const right = prefix[j + 1] - prefix[cut];
        // The part with the smaller sum stays. If the sums are equal, Alice chooses.
        if (left <= right) dp[i][j] = Math.max(dp[i][j], left + dp[i][cut - 1]);
        if (right <= left) dp[i][j] = Math.max(dp[i][j], right + dp[cut][j]);
      }
    }
  }
  return dp[0][n - 1];
}
