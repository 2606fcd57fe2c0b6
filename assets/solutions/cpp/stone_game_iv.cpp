#include <vector>
using namespace std;

class Solution {
public:
    bool winnerSquareGame(int n) {
        // win[pile] is whether the player to move wins with that many stones left.
        vector<bool> win(n + 1);
        for (int pile = 1; pile <= n; pile++) {
            for (int k = 1; k * k <= pile; k++) {
                if (!win[pile - k * k]) {
                    win[pile] = true;
                    break;  // One move that leaves a losing pile is enough.
                }
            }
        }
        return win[n];
    }
};
