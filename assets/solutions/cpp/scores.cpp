#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        return wins(nums, 0, nums.size() - 1, 0, 0, true);
    }

private:
    // Whether Player 1 wins, with these scores and nums[i..j] left.
    bool wins(const vector<int>& nums, int i, int j, int first, int second, bool myTurn) {
        if (i > j) return first >= second;  // Player 1 wins a tie.
        if (myTurn) {
            // Player 1 chooses, so one winning move is enough.
            bool left = wins(nums, i + 1, j, first + nums[i], second, false);
            bool right = wins(nums, i, j - 1, first + nums[j], second, false);
            return left || right;
        }
        // Player 2 chooses, so Player 1 must win after both moves.
        bool left = wins(nums, i + 1, j, first, second + nums[i], true);
        bool right = wins(nums, i, j - 1, first, second + nums[j], true);
        return left && right;
    }
};
