/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  const n = nums.length;
  const dp = [...nums]; // The table's diagonal.
  for (let i = n - 2; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      // dp[j] still holds row i + 1 of the table. dp[j - 1] already holds row i.
      dp[j] = Math.max(nums[i] - dp[j], nums[j] - dp[j - 1]);
    }
  }
  return dp[n - 1] >= 0; // Player 1 wins a tie.
}
