/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  const n = nums.length;
  // dp[i][j] holds both scores on nums[i..j]. The player to move comes first.
  const dp = Array.from({ length: n }, () => Array.from({ length: n }, () => [0, 0]));
  for (let i = n - 1; i >= 0; i--) {
    dp[i][i] = [nums[i], 0];
    for (let j = i + 1; j < n; j++) {
      // After your move it is the opponent's turn, so the scores swap.
      const left = [nums[i] + dp[i + 1][j][1], dp[i + 1][j][0]];
      const right = [nums[j] + dp[i][j - 1][1], dp[i][j - 1][0]];
      dp[i][j] = left[0] >= right[0] ? left : right;
    }
  }
  const [first, second] = dp[0][n - 1];
  return first >= second; // Player 1 wins a tie.
}
