#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        memo.assign(n, vector<optional<int>>(n));
        return margin(piles, 0, n - 1) > 0;
    }

private:
    // A margin can be 0 or -1, so neither can mean "not yet known".
    vector<vector<optional<int>>> memo;

    // Your score minus the opponent's on piles[i..j], if it is your turn.
    int margin(const vector<int>& piles, int i, int j) {
        if (i == j) return piles[i];
        if (!memo[i][j]) {
            // The opponent moves next, so subtract their margin.
            int left = piles[i] - margin(piles, i + 1, j);
            int right = piles[j] - margin(piles, i, j - 1);
            memo[i][j] = max(left, right);
        }
        return *memo[i][j];
    }
};
