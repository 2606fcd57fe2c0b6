#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        return margin(nums, 0, nums.size() - 1) >= 0;  // Player 1 wins a tie.
    }

private:
    // Your score minus the opponent's on nums[i..j], if it is your turn.
    int margin(const vector<int>& nums, int i, int j) {
        if (i == j) return nums[i];
        // The opponent moves next, so subtract their margin.
        return max(nums[i] - margin(nums, i + 1, j), nums[j] - margin(nums, i, j - 1));
    }
};
