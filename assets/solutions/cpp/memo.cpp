#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        memo.assign(n, vector<optional<int>>(n));
        return margin(nums, 0, n - 1) >= 0;  // Player 1 wins a tie.
    }

private:
    // A margin can be 0 or -1, so neither can mean "not yet known".
    vector<vector<optional<int>>> memo;

    // Your score minus the opponent's on nums[i..j], if it is your turn.
    int margin(const vector<int>& nums, int i, int j) {
        if (i == j) return nums[i];
        if (!memo[i][j]) {
            // The opponent moves next, so subtract their margin.
            memo[i][j] = max(nums[i] - margin(nums, i + 1, j), nums[j] - margin(nums, i, j - 1));
        }
        return *memo[i][j];
    }
};
