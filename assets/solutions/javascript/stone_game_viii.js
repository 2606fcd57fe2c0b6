/**
 * @param {number[]} stones
 * @return {number}
 */
function stoneGameVIII(stones) {
  const n = stones.length;
  // A move that merges up to stone i scores prefix[i], after any earlier moves.
  const prefix = [...stones];
  for (let i = 1; i < n; i++) prefix[i] += prefix[i - 1];
  // dp[i] is your margin, if it is your turn and you must merge at least up to stone i.
  const dp = Array(n).fill(0);
  dp[n - 1] = prefix[n - 1];
  for (let i = n - 2; i >= 1; i--) {
    dp[i] = Math.max(prefix[i] - dp[i + 1], dp[i + 1]); // Stop at i, or go further.
  }
  return dp[1]; // Alice must merge at least two stones.
}
