/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  const n = nums.length;
  // A score can be 0, so null means "not yet known".
  // The turn needs no index, because i and j decide whose turn it is.
  const memo = Array.from({ length: n }, () => Array(n).fill(null));
  /**
   * Player 1's score on nums[i..j], whoever is to move.
   * @type {(i: number, j: number, myTurn: boolean) => number}
   */
  const score = (i, j, myTurn) => {
    if (i > j) return 0;
    if (memo[i][j] === null) {
      const left = score(i + 1, j, !myTurn);
      const right = score(i, j - 1, !myTurn);
      if (myTurn) {
        memo[i][j] = Math.max(nums[i] + left, nums[j] + right);
      } else {
        // Player 2's move adds nothing to Player 1's score, and Player 2 minimises it.
        memo[i][j] = Math.min(left, right);
      }
    }
    return memo[i][j];
  };
  const sum = nums.reduce((a, b) => a + b, 0);
  return 2 * score(0, n - 1, true) >= sum; // Half is enough.
}
