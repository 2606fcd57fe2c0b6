#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        n = piles.size();
        suffix.assign(n + 1, 0);
        for (int i = n - 1; i >= 0; i--) suffix[i] = suffix[i + 1] + piles[i];
        memo.assign(n, vector<optional<int>>(n + 1));
        return score(0, 1);
    }

private:
    int n;
    vector<int> suffix;  // suffix[i] is the sum of piles[i..].
    vector<vector<optional<int>>> memo;

    // The total of the player to move on piles[i..], when M is m.
    int score(int i, int m) {
        if (i == n) return 0;
        if (!memo[i][m]) {
            int best = 0;
            for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                // You get everything that the opponent does not get.
                best = max(best, suffix[i] - score(i + x, max(m, x)));
            }
            memo[i][m] = best;
        }
        return *memo[i][m];
    }
};
