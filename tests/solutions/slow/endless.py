# expect: slow
# flags: --time-limit 0.5
# says: Your code hung
# input: [[0,0]]
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        while len(nums) > 1:
            print("still here")
        return True
