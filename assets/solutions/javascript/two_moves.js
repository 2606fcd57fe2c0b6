/**
 * @param {number[]} nums
 * @return {boolean}
 */
function predictTheWinner(nums) {
  const n = nums.length;
  // A score can be 0, so null means "not yet known".
  const memo = Array.from({ length: n }, () => Array(n).fill(null));
  /**
   * The score of the player to move on nums[i..j].
   * @type {(i: number, j: number) => number}
   */
  const score = (i, j) => {
    if (i > j) return 0;
    if (memo[i][j] === null) {
      // The opponent then takes the end that leaves you less.
      const left = nums[i] + Math.min(score(i + 2, j), score(i + 1, j - 1));
      const right = nums[j] + Math.min(score(i + 1, j - 1), score(i, j - 2));
      memo[i][j] = Math.max(left, right);
    }
    return memo[i][j];
  };
  const sum = nums.reduce((a, b) => a + b, 0);
  return 2 * score(0, n - 1) >= sum; // Half is enough.
}
