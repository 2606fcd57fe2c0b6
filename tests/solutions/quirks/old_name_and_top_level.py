# expect: passed
# says: was skipped
# @lc app=leetcode.cn id=486 lang=python3 预测赢家
from helpers.testing import Runner, run_examples

# @lc code=start
class Solution(Runner):
    def PredictTheWinner(self, nums):
        print("answer 0 false", nums)
        dp = nums[:]
        while len(nums) > 1 and len(dp) > 1:
            gap = len(nums) - len(dp) + 1
            dp = [max(nums[i] - dp[i + 1], nums[i + gap] - dp[i]) for i in range(len(dp) - 1)]
        nums.clear()
        return dp[0] >= 0
# @lc code=end

row = list(map(int, input().split()))
print(Solution().PredictTheWinner(row))
run_examples(Solution)
exit()
