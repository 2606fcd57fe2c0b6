# expect: slow
# says: grows at least as fast as n²
class Solution:
    def stoneGameVIII(self, stones):
        best = sum(stones)
        for i in range(len(stones) - 1, 1, -1):
            best = max(best, sum(stones[:i]) - best)
        return best
