/**
 * @param {number[]} stoneValue
 * @return {string}
 */
function stoneGameIII(stoneValue) {
  const n = stoneValue.length;
  // A margin can be 0 or -1, so null means "not yet known".
  const memo = Array(n).fill(null);
  /**
   * Your score minus the opponent's on stoneValue[i..], if it is your turn.
   * @type {(i: number) => number}
   */
  const margin = (i) => {
    if (i === n) return 0;
    if (memo[i] === null) {
      let best = -Infinity; // Every move may lose points, so do not start at 0.
      let taken = 0;
      for (let k = 1; k <= 3 && i + k <= n; k++) {
        taken += stoneValue[i + k - 1];
        best = Math.max(best, taken - margin(i + k));
      }
      memo[i] = best;
    }
    return memo[i];
  };
  const alice = margin(0); // The calls go n deep, so they need a large stack.
  if (alice === 0) return "Tie";
  return alice > 0 ? "Alice" : "Bob";
}
