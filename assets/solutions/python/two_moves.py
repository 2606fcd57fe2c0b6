from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def score(i: int, j: int) -> int:
            """The score of the player to move on nums[i..j]."""
            if i > j:
                return 0
            # The opponent then takes the end that leaves you less.
            left = nums[i] + min(score(i + 2, j), score(i + 1, j - 1))
            right = nums[j] + min(score(i + 1, j - 1), score(i, j - 2))
            return max(left, right)

        return 2 * score(0, len(nums) - 1) >= sum(nums)  # Half is enough.
