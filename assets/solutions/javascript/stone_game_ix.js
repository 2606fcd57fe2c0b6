/**
 * @param {number[]} stones
 * @return {boolean}
 */
function stoneGameIX(stones) {
  const count = [0, 0, 0]; // Only remainders matter.
  for (const stone of stones) count[stone % 3]++;
  /**
   * Whether Alice wins if her first stone has remainder r.
   * @type {(r: number) => boolean}
   */
  const wins = (r) => {
    if (count[r] === 0) return false;
    // The chain is 1, 1, 2, 1, 2, ... or 2, 2, 1, 2, 1, ...: the first stone,
    // then pairs, then one more r if there is one.
    const same = count[r] - 1;
    const other = count[3 - r];
    const chain = 1 + 2 * Math.min(same, other) + (same > other ? 1 : 0);
    // A 0 only passes the turn. Alice wins if Bob is next and a stone is left.
    return (chain + count[0]) % 2 === 1 && chain < count[1] + count[2];
  };
  return wins(1) || wins(2);
}
