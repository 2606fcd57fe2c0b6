#include <cmath>
#include <optional>
#include <vector>
using namespace std;

class Solution {
public:
    bool winnerSquareGame(int n) {
        memo.assign(n + 1, nullopt);
        return win(n);
    }

private:
    // An answer can be false, so false cannot mean "not yet known".
    vector<optional<bool>> memo;

    // Whether the player to move wins with that many stones left.
    bool win(int pile) {
        if (!memo[pile].has_value()) {
            bool found = false;  // One move that leaves a losing pile is enough.
            // The largest square comes first, so that the recursion stays shallow.
            for (int k = sqrt(pile); k >= 1 && !found; k--) {
                found = !win(pile - k * k);
            }
            memo[pile] = found;
        }
        return *memo[pile];
    }
};
