#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameV(vector<int>& stoneValue) {
        int n = stoneValue.size();
        prefix.assign(n + 1, 0);
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stoneValue[i];
        memo.assign(n, vector<optional<int>>(n));
        return score(0, n - 1);
    }

private:
    vector<int> prefix;
    vector<vector<optional<int>>> memo;

    // Alice's best total on stoneValue[i..j].
    int score(int i, int j) {
        if (memo[i][j]) return *memo[i][j];
        int best = 0;
        for (int cut = i + 1; cut <= j; cut++) {
            int left = prefix[cut] - prefix[i], right = prefix[j + 1] - prefix[cut];
            // The part with the smaller sum stays. If the sums are equal, Alice chooses.
            // A part scores less than twice its sum, so many cuts can be skipped.
            if (left <= right && 2 * left > best) best = max(best, left + score(i, cut - 1));
            if (right <= left && 2 * right > best) best = max(best, right + score(cut, j));
        }
        memo[i][j] = best;
        return best;
    }
};
