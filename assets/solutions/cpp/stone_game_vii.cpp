#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameVII(vector<int>& stones) {
        int n = stones.size();
        // The sum of stones[i..j] is prefix[j + 1] - prefix[i].
        vector<int> prefix(n + 1);
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stones[i];
        // dp[i][j] is your score minus the opponent's on stones[i..j], if it is your turn.
        // Removing the last stone scores nothing, so the diagonal stays 0.
        vector<vector<int>> dp(n, vector<int>(n));
        for (int length = 2; length <= n; length++) {
            for (int i = 0; i + length <= n; i++) {
                int j = i + length - 1;
                int left = prefix[j + 1] - prefix[i + 1] - dp[i + 1][j];
                int right = prefix[j] - prefix[i] - dp[i][j - 1];
                dp[i][j] = max(left, right);
            }
        }
        return dp[0][n - 1];
    }
};
