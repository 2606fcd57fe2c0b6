#include <algorithm>
#include <climits>
#include <optional>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        memo.assign(stoneValue.size(), nullopt);
        int alice = margin(stoneValue, 0);  // The calls go n deep, so they need a large stack.
        if (alice == 0) return "Tie";
        return alice > 0 ? "Alice" : "Bob";
    }

private:
    // A margin can be 0 or -1, so neither can mean "not yet known".
    vector<optional<int>> memo;

    // Your score minus the opponent's on stoneValue[i..], if it is your turn.
    int margin(const vector<int>& stoneValue, int i) {
        int n = stoneValue.size();
        if (i == n) return 0;
        if (!memo[i]) {
            int best = INT_MIN;  // Every move may lose points, so do not start at 0.
            int taken = 0;
            for (int k = 1; k <= 3 && i + k <= n; k++) {
                taken += stoneValue[i + k - 1];
                best = max(best, taken - margin(stoneValue, i + k));
            }
            memo[i] = best;
        }
        return *memo[i];
    }
};
