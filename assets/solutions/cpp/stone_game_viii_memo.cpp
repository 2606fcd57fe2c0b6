#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameVIII(vector<int>& stones) {
        n = stones.size();
        prefix.resize(n);
        partial_sum(stones.begin(), stones.end(), prefix.begin());
        memo.assign(n, nullopt);
        return margin(1);  // Alice must merge at least two stones.
    }

private:
    int n;
    // A move that merges up to stone i scores prefix[i], after any earlier moves.
    vector<int> prefix;
    // A margin can be 0 or -1, so neither can mean "not yet known".
    vector<optional<int>> memo;

    // Your margin, if it is your turn and you must merge at least up to stone i.
    // The calls go n deep, so they need a large stack.
    int margin(int i) {
        if (i == n - 1) return prefix[i];
        if (!memo[i]) {
            // Stop at i, or go further.
            memo[i] = max(prefix[i] - margin(i + 1), margin(i + 1));
        }
        return *memo[i];
    }
};
