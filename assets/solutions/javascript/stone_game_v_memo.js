/**
 * @param {number[]} stoneValue
 * @return {number}
 */
function stoneGameV(stoneValue) {
  const n = stoneValue.length;
  const prefix = [0];
  for (let i = 0; i < n; i++) prefix.push(prefix[i] + stoneValue[i]);
  const memo = Array.from({ length: n }, () => Array(n).fill(null));
  /**
   * Alice's best total on stoneValue[i..j].
   * @type {(i: number, j: number) => number}
   */
  const score = (i, j) => {
    if (memo[i][j] !== null) return memo[i][j];
    let best = 0;
    for (let cut = i + 1; cut <= j; cut++) {
      const left = prefix[cut] - prefix[i];
      const right = prefix[j + 1] - prefix[cut];
      // The part with the smaller sum stays. If the sums are equal, Alice chooses.
      // A part scores less than twice its sum, so many cuts can be skipped.
      if (left <= right && 2 * left > best) {
        best = Math.max(best, left + score(i, cut - 1));
      }
      if (right <= left && 2 * right > best) {
        best = Math.max(best, right + score(cut, j));
      }
    }
    memo[i][j] = best;
    return best;
  };
  return score(0, n - 1);
}
