#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool stoneGameIX(vector<int>& stones) {
        vector<int> count(3);  // Only remainders matter.
        for (int stone : stones) count[stone % 3]++;
        return wins(count, 1) || wins(count, 2);
    }

private:
    // Whether Alice wins if her first stone has remainder r.
    bool wins(const vector<int>& count, int r) {
        if (count[r] == 0) return false;
        // The chain is 1, 1, 2, 1, 2, ... or 2, 2, 1, 2, 1, ...: the first stone,
        // then pairs, then one more r if there is one.
        int same = count[r] - 1, other = count[3 - r];
        int chain = 1 + 2 * min(same, other) + (same > other ? 1 : 0);
        // A 0 only passes the turn. Alice wins if Bob is next and a stone is left.
        return (chain + count[0]) % 2 == 1 && chain < count[1] + count[2];
    }
};
