# expect: wrong
# says: passes alone, but fails after another
class Solution:
    known = {}

    def predictTheWinner(self, nums: List[int]) -> bool:
        def lead(i, j):
            if (i, j) not in self.known:
                self.known[i, j] = 0 if i > j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
            return self.known[i, j]
        return lead(0, len(nums) - 1) >= 0
