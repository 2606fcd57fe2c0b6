/**
 * @param {number} n
 * @return {boolean}
 */
function winnerSquareGame(n) {
  // An answer can be false, so null means "not yet known".
  const memo = Array(n + 1).fill(null);
  /**
   * Whether the player to move wins with that many stones left.
   * @type {(pile: number) => boolean}
   */
  const win = (pile) => {
    if (memo[pile] === null) {
      let found = false; // One move that leaves a losing pile is enough.
      // The largest square comes first, so that the recursion stays shallow.
      for (let k = Math.floor(Math.sqrt(pile)); k >= 1 && !found; k--) {
        found = !win(pile - k * k);
      }
      memo[pile] = found;
    }
    return memo[pile];
  };
  return win(n);
}
