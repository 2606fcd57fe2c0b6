/**
 * @param {number[]} piles
 * @return {boolean}
 */
function stoneGame(piles) {
  const n = piles.length;
  // A margin can be 0 or -1, so null means "not yet known".
  const memo = Array.from({ length: n }, () => Array(n).fill(null));
  /**
   * Your score minus the opponent's on piles[i..j], if it is your turn.
   * @type {(i: number, j: number) => number}
   */
  const margin = (i, j) => {
    if (i === j) return piles[i];
    if (memo[i][j] === null) {
      // The opponent moves next, so subtract their margin.
      memo[i][j] = Math.max(piles[i] - margin(i + 1, j), piles[j] - margin(i, j - 1));
    }
    return memo[i][j];
  };
  return margin(0, n - 1) > 0;
}
