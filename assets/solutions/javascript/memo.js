/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  const n = nums.length;
  // A margin can be 0 or -1, so null means "not yet known".
  const memo = Array.from({ length: n }, () => Array(n).fill(null));
  /**
   * Your score minus the opponent's on nums[i..j], if it is your turn.
   * @type {(i: number, j: number) => number}
   */
  const margin = (i, j) => {
    if (i === j) return nums[i];
    if (memo[i][j] === null) {
      // The opponent moves next, so subtract their margin.
      memo[i][j] = Math.max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1));
    }
    return memo[i][j];
  };
  return margin(0, n - 1) >= 0; // Player 1 wins a tie.
}
