#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        // dp[i][j] is the score of the player to move on nums[i..j].
        vector<vector<int>> dp(n, vector<int>(n));
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = nums[i];
            int total = nums[i];
            for (int j = i + 1; j < n; j++) {
                total += nums[j];
                // You get everything that the opponent does not get, so minimise their score.
                dp[i][j] = total - min(dp[i + 1][j], dp[i][j - 1]);
            }
        }
        int sum = accumulate(nums.begin(), nums.end(), 0);
        return 2 * dp[0][n - 1] >= sum;  // Half of the total is enough.
    }
};
