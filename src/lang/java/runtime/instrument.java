// Prints the marks of a Java solution; src/syntax/instrument/mod.rs has the format.

final class Ptw {
    private static final int LONGEST_LIST = 24;
    private static final java.util.Map<Object, Integer> identities = new java.util.IdentityHashMap<>();
    private static int marksLeft = 1000;

    static void begin(long budget) { marksLeft = (int) budget; }

    static String tally() { return "0"; }

    static boolean see(int mark, boolean value) { report(mark, value); return value; }
    static byte see(int mark, byte value) { report(mark, value); return value; }
    static short see(int mark, short value) { report(mark, value); return value; }
    static char see(int mark, char value) { report(mark, (int) value); return value; }
    static int see(int mark, int value) { report(mark, value); return value; }
    static long see(int mark, long value) { report(mark, value); return value; }
    static float see(int mark, float value) { report(mark, value); return value; }
    static double see(int mark, double value) { report(mark, value); return value; }
    static <T> T see(int mark, T value) { report(mark, spell(value, 0)); return value; }

    static <T> T table(int mark, T table) {
        identities.putIfAbsent(table, identities.size());
        StringBuilder text = new StringBuilder("#").append(identities.get(table)).append(' ');
        report(mark, length(table) < 0 ? text : text.append(length(table)));
        return table;
    }

    private static int length(Object value) {
        if (value instanceof java.util.List) return ((java.util.List<?>) value).size();
        return value != null && value.getClass().isArray() ? java.lang.reflect.Array.getLength(value) : -1;
    }

    private static String spell(Object value, int depth) {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof String) return "\"".concat(((String) value).replace('\n', ' '));
        int length = length(value);
        if (length < 0 || length > LONGEST_LIST || depth > 1) return "?";
        java.util.StringJoiner items = new java.util.StringJoiner(",", "[", "]");
        for (int i = 0; i < length; i++) {
            boolean isList = value instanceof java.util.List;
            items.add(spell(isList ? ((java.util.List<?>) value).get(i) : java.lang.reflect.Array.get(value, i), depth + 1));
        }
        return items.toString();
    }

    // The first `+` on strings costs a JVM tens of milliseconds, so there is none here.
    private static void report(int mark, Object text) {
        if (--marksLeft < 0) throw new Error("ptw_stop");
        System.err.print(new StringBuilder("\u001e").append(mark).append(' ').append(text).append('\n'));
    }
}
