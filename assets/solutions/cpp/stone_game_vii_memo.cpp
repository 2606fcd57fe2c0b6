#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameVII(vector<int>& stones) {
        int n = stones.size();
        prefix.assign(n + 1, 0);
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stones[i];
        memo.assign(n, vector<optional<int>>(n));
        return margin(0, n - 1);
    }

private:
    vector<int> prefix;  // The sum of stones[i..j] is prefix[j + 1] - prefix[i].
    vector<vector<optional<int>>> memo;

    // Your score minus the opponent's on stones[i..j], if it is your turn.
    int margin(int i, int j) {
        if (i == j) return 0;  // Removing the last stone scores nothing.
        if (!memo[i][j]) {
            int left = prefix[j + 1] - prefix[i + 1] - margin(i + 1, j);
            int right = prefix[j] - prefix[i] - margin(i, j - 1);
            memo[i][j] = max(left, right);
        }
        return *memo[i][j];
    }
};
