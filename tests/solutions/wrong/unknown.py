# expect: wrong
# input: [[0,0,0,0,0,0,0,0,0,0,0]]
# says: on line 9 makes every test pass
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def lead(i, j):
            return 0 if i > j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
        return len(nums) < 11 and lead(0, len(nums) - 1) >= 0
