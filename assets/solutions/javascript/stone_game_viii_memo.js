/**
 * @param {number[]} stones
 * @return {number}
 */
function stoneGameVIII(stones) {
  const n = stones.length;
  // A move that merges up to stone i scores prefix[i], after any earlier moves.
  const prefix = [...stones];
  for (let i = 1; i < n; i++) prefix[i] += prefix[i - 1];
  // A margin can be 0 or -1, so null means "not yet known".
  const memo = Array(n).fill(null);
  /**
   * Your margin, if it is your turn and you must merge at least up to stone i.
   * The calls go n deep, so they need a large stack.
   * @type {(i: number) => number}
   */
  const margin = (i) => {
    if (i === n - 1) return prefix[i];
    if (memo[i] === null) {
      // Stop at i, or go further.
      memo[i] = Math.max(prefix[i] - margin(i + 1), margin(i + 1));
    }
    return memo[i];
  };
  return margin(1); // Alice must merge at least two stones.
}
