// Turns edits of a rewritten solution on, and tallies its work; src/syntax/edits/switch.rs has the format.

final class Ptw {
    private static final int EDITS = 4096, MOST_NOTED = 400;
    static final boolean[] on = new boolean[EDITS];
    private static final java.util.Set<Long> noted = new java.util.HashSet<>();
    private static long steps, mostSteps = Long.MAX_VALUE;
    private static int room;

    static void begin(long choice) {
        steps = 0;
        mostSteps = 1L << (choice & 63);
        room = (choice & 64) == 0 ? 0 : MOST_NOTED;
        noted.clear();
        java.util.Arrays.fill(on, false);
        for (long edits = choice >> 7; edits > 0; edits /= EDITS) on[(int) (edits % EDITS)] = true;
    }

    static void step() {
        if (++steps > mostSteps) throw new Error("ptw_stop");
    }

    private static void note(long number) {
        if (noted.size() < room) noted.add(number);
    }

    static boolean took(int place, boolean test) { note(-2L * place - (test ? 2 : 1)); return test; }

    static int keep(int value) { note(Math.abs((long) value)); return value; }
    static long keep(long value) { note(Math.abs(value)); return value; }
    static double keep(double value) { note(Math.abs((long) value)); return value; }
    static <T> T keep(T value) {
        if (value instanceof Number) keep(((Number) value).longValue());
        return value;
    }

    static String tally() {
        StringBuilder text = new StringBuilder().append(steps);
        for (long number : noted) text.append('/').append(number);
        return text.toString();
    }
}
