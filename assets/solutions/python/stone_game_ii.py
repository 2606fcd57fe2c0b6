class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)  # suffix[i] is the sum of piles[i..].
        for i in range(n - 1, -1, -1):
            suffix[i] = suffix[i + 1] + piles[i]
        # dp[i][m] is the total of the player to move on piles[i..], when M is m.
        dp = [[0] * (n + 1) for _ in range(n + 1)]
        for i in range(n - 1, -1, -1):
            for m in range(1, n + 1):
                moves = range(1, min(2 * m, n - i) + 1)
                # You get everything that the opponent does not get.
                dp[i][m] = max(suffix[i] - dp[i + x][max(m, x)] for x in moves)
        return dp[0][1]
