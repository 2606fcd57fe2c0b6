// expect: build-failed
// says: Line 8
// The compiler's message names a type of GCC's own, which does not mean that GCC is missing.
class Solution {
public:
    int stoneGameVII(vector<int>& stones) {
        vector<vector<int>> dp(2, vector<int>(2));
        int best = &dp[0][1];
        return best;
    }
};
