# expect: crashed
# says: 'xrange' is not defined
class Solution(object):
    def stoneGame(self, piles):
        return list(accumulate(xrange(len(piles))))[-1] > 0
