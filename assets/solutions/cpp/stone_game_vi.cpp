#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int stoneGameVI(vector<int>& aliceValues, vector<int>& bobValues) {
        int n = aliceValues.size();
        // Taking a stone gives you your value, and the opponent loses theirs. Both count.
        vector<int> worth(n);
        for (int i = 0; i < n; i++) worth[i] = aliceValues[i] + bobValues[i];
        vector<int> order(n);
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int i, int j) { return worth[i] > worth[j]; });
        int margin = 0;  // Alice's score minus Bob's.
        for (int turn = 0; turn < n; turn++) {
            int i = order[turn];
            margin += turn % 2 == 0 ? aliceValues[i] : -bobValues[i];
        }
        if (margin == 0) return 0;
        return margin > 0 ? 1 : -1;
    }
};
