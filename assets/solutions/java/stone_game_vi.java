import java.util.Arrays;

class Solution {
    public int stoneGameVI(int[] aliceValues, int[] bobValues) {
        int n = aliceValues.length;
        // Taking a stone gives you your value, and the opponent loses theirs. Both count.
        int[] worth = new int[n];
        for (int i = 0; i < n; i++) worth[i] = aliceValues[i] + bobValues[i];
        Integer[] order = new Integer[n];
        for (int i = 0; i < n; i++) order[i] = i;
        Arrays.sort(order, (i, j) -> Integer.compare(worth[j], worth[i]));
        int margin = 0; // Alice's score minus Bob's.
        for (int turn = 0; turn < n; turn++) {
            int i = order[turn];
            margin += turn % 2 == 0 ? aliceValues[i] : -bobValues[i];
        }
        return Integer.signum(margin);
    }
}
