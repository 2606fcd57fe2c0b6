from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        # win[pile] is whether the player to move wins with that many stones left.
        win = [False] * (n + 1)
        for pile in range(1, n + 1):
            for k in range(1, isqrt(pile) + 1):
                if not win[pile - k * k]:
                    win[pile] = True
                    break  # One move that leaves a losing pile is enough.
        return win[n]
