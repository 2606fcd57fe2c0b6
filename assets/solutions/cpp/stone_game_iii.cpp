#include <algorithm>
#include <climits>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        int n = stoneValue.size();
        // dp[i] is your score minus the opponent's on stoneValue[i..], if it is your turn.
        vector<int> dp(n + 1);
        for (int i = n - 1; i >= 0; i--) {
            dp[i] = INT_MIN;  // Every move may lose points, so do not start at 0.
            int taken = 0;
            for (int k = 1; k <= 3 && i + k <= n; k++) {
                taken += stoneValue[i + k - 1];
                dp[i] = max(dp[i], taken - dp[i + k]);
            }
        }
        if (dp[0] == 0) return "Tie";
        return dp[0] > 0 ? "Alice" : "Bob";
    }
};
