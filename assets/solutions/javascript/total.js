/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  const n = nums.length;
  // dp[i][j] is the score of the player to move on nums[i..j].
  const dp = Array.from({ length: n }, () => Array(n).fill(0));
  for (let i = n - 1; i >= 0; i--) {
    dp[i][i] = nums[i];
    let total = nums[i];
    for (let j = i + 1; j < n; j++) {
      total += nums[j];
      // You get everything that the opponent does not get, so minimise their score.
      dp[i][j] = total - Math.min(dp[i + 1][j], dp[i][j - 1]);
    }
  }
  const sum = nums.reduce((a, b) => a + b, 0);
  return 2 * dp[0][n - 1] >= sum; // Half of the total is enough.
}
