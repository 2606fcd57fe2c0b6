/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  /**
   * Your score minus the opponent's on nums[i..j], if it is your turn.
   * @type {(i: number, j: number) => number}
   */
  const margin = (i, j) => {
    if (i === j) return nums[i];
    // The opponent moves next, so subtract their margin.
    return Math.max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1));
  };
  return margin(0, nums.length - 1) >= 0; // Player 1 wins a tie.
}
