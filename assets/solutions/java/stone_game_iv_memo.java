class Solution {
    // An answer can be false, so null means "not yet known".
    private Boolean[] memo;

    public boolean winnerSquareGame(int n) {
        memo = new Boolean[n + 1];
        return win(n);
    }

    /** Whether the player to move wins with that many stones left. */
    private boolean win(int pile) {
        if (memo[pile] == null) {
            boolean found = false; // One move that leaves a losing pile is enough.
            // The largest square comes first, so that the recursion stays shallow.
            for (int k = (int) Math.sqrt(pile); k >= 1 && !found; k--) {
                found = !win(pile - k * k);
            }
            memo[pile] = found;
        }
        return memo[pile];
    }
}
