class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        # dp[i] is your score minus the opponent's on stoneValue[i..], if it is your turn.
        dp = [0] * (n + 1)
        for i in range(n - 1, -1, -1):
            # Every move may lose points, so do not start at 0.
            moves = range(1, min(3, n - i) + 1)
            dp[i] = max(sum(stoneValue[i : i + k]) - dp[i + k] for k in moves)
        if dp[0] == 0:
            return "Tie"
        return "Alice" if dp[0] > 0 else "Bob"
