/**
 * @param {number[]} stones
 * @return {number}
 */
function stoneGameVII(stones) {
  const n = stones.length;
  // The sum of stones[i..j] is prefix[j + 1] - prefix[i].
  const prefix = [0];
  for (let i = 0; i < n; i++) prefix.push(prefix[i] + stones[i]);
  const memo = Array.from({ length: n }, () => Array(n).fill(null));
  /**
   * Your score minus the opponent's on stones[i..j], if it is your turn.
   * @type {(i: number, j: number) => number}
   */
  const margin = (i, j) => {
    if (i === j) return 0; // Removing the last stone scores nothing.
    if (memo[i][j] === null) {
      const left = prefix[j + 1] - prefix[i + 1] - margin(i + 1, j);
      const right = prefix[j] - prefix[i] - margin(i, j - 1);
      memo[i][j] = Math.max(left, right);
    }
    return memo[i][j];
  };
  return margin(0, n - 1);
}
