# expect: wrong
class Solution:
    def stoneGameIX(self, stones):
        c = [0, 0, 0]
        for stone in stones:
            c[int(stone - stone / 3 * 3)] += 1
        return abs(c[1] - c[2]) > 2 if c[0] % 2 else min(c[1], c[2]) > 0
