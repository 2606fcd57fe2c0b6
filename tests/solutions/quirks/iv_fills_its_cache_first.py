# expect: passed
# flags: --input 2
@cache
def wins(n):
    return n > 0 and (not wins(n - 1) or any(not wins(n - k * k) for k in range(isqrt(n), 1, -1)))


class Solution:
    def winnerSquareGame(self, n):
        wins(30000)
        return wins(n)
