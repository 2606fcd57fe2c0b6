#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameV(vector<int>& stoneValue) {
        int n = stoneValue.size();
        vector<int> prefix(n + 1);
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stoneValue[i];
        // dp[i][j] is Alice's best total on stoneValue[i..j].
        // One stone cannot be cut, so the diagonal stays 0.
        vector<vector<int>> dp(n, vector<int>(n));
        for (int length = 2; length <= n; length++) {
            for (int i = 0; i + length <= n; i++) {
                int j = i + length - 1;
                for (int cut = i + 1; cut <= j; cut++) {
                    int left = prefix[cut] - prefix[i], right = prefix[j + 1] - prefix[cut];
                    // The part with the smaller sum stays. If the sums are equal, Alice chooses.
                    if (left <= right) dp[i][j] = max(dp[i][j], left + dp[i][cut - 1]);
                    if (right <= left) dp[i][j] = max(dp[i][j], right + dp[cut][j]);
                }
            }
        }
        return dp[0][n - 1];
    }
};
