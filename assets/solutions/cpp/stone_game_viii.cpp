#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameVIII(vector<int>& stones) {
        int n = stones.size();
        // A move that merges up to stone i scores prefix[i], after any earlier moves.
        vector<int> prefix(n);
        partial_sum(stones.begin(), stones.end(), prefix.begin());
        // dp[i] is your margin, if it is your turn and you must merge at least up to stone i.
        vector<int> dp(n);
        dp[n - 1] = prefix[n - 1];
        for (int i = n - 2; i >= 1; i--) {
            dp[i] = max(prefix[i] - dp[i + 1], dp[i + 1]);  // Stop at i, or go further.
        }
        return dp[1];  // Alice must merge at least two stones.
    }
};
