from functools import cache
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        @cache
        def win(pile: int) -> bool:
            """Whether the player to move wins with that many stones left."""
            # The largest square comes first, so that the recursion stays shallow.
            for k in range(isqrt(pile), 0, -1):
                if not win(pile - k * k):
                    return True  # One move that leaves a losing pile is enough.
            return False

        return win(n)
