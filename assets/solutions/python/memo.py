from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache  # Inside the method, so each input starts with an empty memo.
        def margin(i: int, j: int) -> int:
            """Your score minus the opponent's on nums[i..j], if it is your turn."""
            if i == j:
                return nums[i]
            # The opponent moves next, so subtract their margin.
            return max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))

        return margin(0, len(nums) - 1) >= 0  # Player 1 wins a tie.
