# expect: crashed
# says: cannot import name 'Lists'
from typing import Lists


class Solution:
    def stoneGame(self, piles):
        return True
