// Turns one edit of a rewritten solution on, counts its steps, and stops it after too many.

final class Ptw {
    static int edit;
    private static long steps, mostSteps = Long.MAX_VALUE;

    static void begin(int choice) {
        edit = choice & 0xffff;
        steps = 0;
        mostSteps = 1L << (choice >> 16);
    }

    static void step() {
        if (++steps > mostSteps) throw new Error("ptw_stop");
    }

    static long steps() {
        return steps;
    }
}
