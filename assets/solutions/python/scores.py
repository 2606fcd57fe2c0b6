class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        def wins(i: int, j: int, first: int, second: int, my_turn: bool) -> bool:
            """Whether Player 1 wins, with these scores and nums[i..j] left."""
            if i > j:
                return first >= second  # Player 1 wins a tie.
            if my_turn:
                # Player 1 chooses, so one winning move is enough.
                left = wins(i + 1, j, first + nums[i], second, False)
                right = wins(i, j - 1, first + nums[j], second, False)
                return left or right
            # Player 2 chooses, so Player 1 must win after both moves.
            left = wins(i + 1, j, first, second + nums[i], True)
            right = wins(i, j - 1, first, second + nums[j], True)
            return left and right

        return wins(0, len(nums) - 1, 0, 0, True)
