/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  /**
   * Whether Player 1 wins, with these scores and nums[i..j] left.
   * @param {number} i
   * @param {number} j
   * @param {number} first
   * @param {number} second
   * @param {boolean} myTurn
   * @return {boolean}
   */
  const wins = (i, j, first, second, myTurn) => {
    if (i > j) return first >= second; // Player 1 wins a tie.
    if (myTurn) {
      // Player 1 chooses, so one winning move is enough.
      const left = wins(i + 1, j, first + nums[i], second, false);
      const right = wins(i, j - 1, first + nums[j], second, false);
      return left || right;
    }
    // Player 2 chooses, so Player 1 must win after both moves.
    const left = wins(i + 1, j, first, second + nums[i], true);
    const right = wins(i, j - 1, first, second + nums[j], true);
    return left && right;
  };
  return wins(0, nums.length - 1, 0, 0, true);
}
