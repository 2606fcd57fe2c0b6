// expect: wrong carries-scores
class Solution {
    private final Map<Integer, Integer> known = new HashMap<>();

    public String stoneGameIII(int[] values) {
        int result = finish(values, 0, true, 0);
        return result > 0 ? "Alice" : result < 0 ? "Bob" : "Tie";
    }

    private int finish(int[] values, int from, boolean alice, int ahead) {
        if (from == values.length) return ahead;
        int key = 2 * from + (alice ? 1 : 0);
        if (known.containsKey(key)) return known.get(key);
        int best = alice ? Integer.MIN_VALUE : Integer.MAX_VALUE, taken = 0;
        for (int to = from; to < from + 3 && to < values.length; to++) {
            taken += values[to];
            if (alice) best = Math.max(best, finish(values, to + 1, false, ahead + taken));
            else best = Math.min(best, finish(values, to + 1, true, ahead - taken));
        }
        known.put(key, best);
        return best;
    }
}
