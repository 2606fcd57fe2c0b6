#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        memo.assign(n, vector<optional<int>>(n));
        int sum = accumulate(nums.begin(), nums.end(), 0);
        return 2 * score(nums, 0, n - 1) >= sum;  // Half is enough.
    }

private:
    // A score can be 0, so 0 cannot mean "not yet known".
    vector<vector<optional<int>>> memo;

    // The score of the player to move on nums[i..j].
    int score(const vector<int>& nums, int i, int j) {
        if (i > j) return 0;
        if (!memo[i][j]) {
            // The opponent then takes the end that leaves you less.
            int left = nums[i] + min(score(nums, i + 2, j), score(nums, i + 1, j - 1));
            int right = nums[j] + min(score(nums, i + 1, j - 1), score(nums, i, j - 2));
            memo[i][j] = max(left, right);
        }
        return *memo[i][j];
    }
};
