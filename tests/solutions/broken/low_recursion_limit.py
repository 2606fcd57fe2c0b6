# expect: crashed
# says: RecursionError
sys.setrecursionlimit(200)


class Solution:
    def stoneGame(self, piles):
        @cache
        def margin(i, j):
            return piles[i] if i == j else max(piles[i] - margin(i + 1, j), piles[j] - margin(i, j - 1))

        return margin(0, len(piles) - 1) > 0
