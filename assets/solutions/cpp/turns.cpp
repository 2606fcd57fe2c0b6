#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        memo.assign(n, vector<optional<int>>(n));
        int sum = accumulate(nums.begin(), nums.end(), 0);
        return 2 * score(nums, 0, n - 1, true) >= sum;  // Half is enough.
    }

private:
    // A score can be 0, so 0 cannot mean "not yet known".
    // The turn needs no index, because i and j decide whose turn it is.
    vector<vector<optional<int>>> memo;

    // Player 1's score on nums[i..j], whoever is to move.
    int score(const vector<int>& nums, int i, int j, bool myTurn) {
        if (i > j) return 0;
        if (!memo[i][j]) {
            int left = score(nums, i + 1, j, !myTurn);
            int right = score(nums, i, j - 1, !myTurn);
            if (myTurn) {
                memo[i][j] = max(nums[i] + left, nums[j] + right);
            } else {
                // Player 2's move adds nothing to Player 1's score, and Player 2 minimises it.
                memo[i][j] = min(left, right);
            }
        }
        return *memo[i][j];
    }
};
