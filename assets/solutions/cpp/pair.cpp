#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        // dp[i][j] holds both scores on nums[i..j]. The player to move comes first.
        vector<vector<pair<int, int>>> dp(n, vector<pair<int, int>>(n));
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = {nums[i], 0};
            for (int j = i + 1; j < n; j++) {
                // After your move it is the opponent's turn, so the scores swap.
                pair<int, int> left = {nums[i] + dp[i + 1][j].second, dp[i + 1][j].first};
                pair<int, int> right = {nums[j] + dp[i][j - 1].second, dp[i][j - 1].first};
                dp[i][j] = max(left, right);
            }
        }
        auto [first, second] = dp[0][n - 1];
        return first >= second;  // Player 1 wins a tie.
    }
};
