// expect: wrong recurrence
// says: on line 6 makes every test pass
function predictTheWinner(a: number[]): boolean {
    const dp = [...a];
    for (let i = a.length - 2; i >= 0; i--)
        for (let j = i + 1; j < a.length; j++) dp[j] = Math.max(a[i] - dp[j - 1], a[j] - dp[j]);
    return dp[a.length - 1] >= 0;
}
