class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        # Alice can take all the even piles or all the odd ones, so `return True`
        # passes too. An interviewer will still want the table.
        n = len(piles)
        # dp[i][j] is your score minus the opponent's on piles[i..j], if it is your turn.
        dp = [[0] * n for _ in range(n)]
        for i in range(n):
            dp[i][i] = piles[i]
        # A cell reads two shorter intervals, so shorter ones come first.
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                dp[i][j] = max(piles[i] - dp[i + 1][j], piles[j] - dp[i][j - 1])
        return dp[0][n - 1] > 0
