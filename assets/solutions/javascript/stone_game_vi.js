/**
 * @param {number[]} aliceValues
 * @param {number[]} bobValues
 * @return {number}
 */
function stoneGameVI(aliceValues, bobValues) {
  // Taking a stone gives you your value, and the opponent loses theirs. Both count.
  const worth = aliceValues.map((value, i) => value + bobValues[i]);
  const order = [...worth.keys()].sort((i, j) => worth[j] - worth[i]);
  let margin = 0; // Alice's score minus Bob's.
  for (const [turn, i] of order.entries()) {
    margin += turn % 2 === 0 ? aliceValues[i] : -bobValues[i];
  }
  return Math.sign(margin);
}
