from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def score(i: int, j: int, my_turn: bool) -> int:
            """Player 1's score on nums[i..j], whoever is to move."""
            if i > j:
                return 0
            left = score(i + 1, j, not my_turn)
            right = score(i, j - 1, not my_turn)
            if my_turn:
                return max(nums[i] + left, nums[j] + right)
            # Player 2's move adds nothing to Player 1's score, and Player 2 minimises it.
            return min(left, right)

        return 2 * score(0, len(nums) - 1, True) >= sum(nums)  # Half is enough.
