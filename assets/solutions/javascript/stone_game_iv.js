/**
 * @param {number} n
 * @return {boolean}
 */
function winnerSquareGame(n) {
  // win[pile] is whether the player to move wins with that many stones left.
  const win = Array(n + 1).fill(false);
  for (let pile = 1; pile <= n; pile++) {
    for (let k = 1; k * k <= pile; k++) {
      if (!win[pile - k * k]) {
        win[pile] = true;
        break; // One move that leaves a losing pile is enough.
      }
    }
  }
  return win[n];
}
