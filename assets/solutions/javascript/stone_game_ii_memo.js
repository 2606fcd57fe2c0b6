/**
 * @param {number[]} piles
 * @return {number}
 */
function stoneGameII(piles) {
  const n = piles.length;
  const suffix = Array(n + 1).fill(0); // suffix[i] is the sum of piles[i..].
  for (let i = n - 1; i >= 0; i--) suffix[i] = suffix[i + 1] + piles[i];
  const memo = Array.from({ length: n }, () => Array(n + 1).fill(null));
  /**
   * The total of the player to move on piles[i..], when M is m.
   * @type {(i: number, m: number) => number}
   */
  const score = (i, m) => {
    if (i === n) return 0;
    if (memo[i][m] === null) {
      let best = 0;
      for (let x = 1; x <= 2 * m && i + x <= n; x++) {
        // You get everything that the opponent does not get.
        best = Math.max(best, suffix[i] - score(i + x, Math.max(m, x)));
      }
      memo[i][m] = best;
    }
    return memo[i][m];
  };
  return score(0, 1);
}
