function bestScore(coins) {
  const memo = new Map();
  const mine = (i, j) => {
    if (i > j) return 0;
    const key = `${i},${j}`;
    if (!memo.has(key)) memo.set(key, Math.max(coins[i] + theirs(i + 1, j), coins[j] + theirs(i, j - 1)));
    return memo.get(key);
  };
  const theirs = (i, j) => (coins[i] >= coins[j] ? mine(i + 1, j) : mine(i, j - 1));
  return mine(0, coins.length - 1);
}
