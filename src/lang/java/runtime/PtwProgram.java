// Runs a whole Java program for `ptw check`, once or many times; src/diagnose/protocol.rs has the protocol.

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;

final class PtwProgram {
    /** The system counts CPU time in ticks of this many nanoseconds, so a run is charged one more. */
    private static final long TICK = 10_000_000;
    private static final int EXIT_1 = 1 << 8;
    /** Null unless the program is a rewritten copy. */
    private static final String SWITCH = System.getenv("PTW_SWITCH");

    /** Takes the class that has the program's `main`. */
    public static void main(String[] args) throws Throwable {
        if (System.getenv("PTW_REPEAT") != null) {
            repeat(args[0]);
            return;
        }
        ClassLoader loader = PtwProgram.class.getClassLoader();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() { tellTally(loader); }
        });
        runMain(loader, args[0], SWITCH);
    }

    /** This also starts a `main` that is not static or takes nothing, as only the newest JDKs do. */
    private static void runMain(ClassLoader loader, String className, String choice) throws Throwable {
        if (SWITCH != null) hook(loader, "begin", long.class).invoke(null, Long.parseLong(choice));
        Class<?> holder = Class.forName(className, true, loader);
        Method main = PtwHarness.find(holder, "main", new Object[] {new String[0]}, true);
        Object[] arguments = main == null ? new Object[0] : new Object[] {new String[0]};
        try {
            PtwHarness.call(holder, main == null ? PtwHarness.find(holder, "main", arguments, true) : main, arguments);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    private static Method hook(ClassLoader loader, String name, Class<?>... types) throws ReflectiveOperationException {
        Method method = loader.loadClass("Ptw").getDeclaredMethod(name, types);
        method.setAccessible(true);
        return method;
    }

    private static void tellTally(ClassLoader loader) {
        try {
            if (SWITCH != null) fresh(FileDescriptor.err).print(PtwHarness.joined("\nptw-tally ", hook(loader, "tally").invoke(null), "\n"));
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** It ends with no reply once a run has left something behind that the next one would see. */
    private static void repeat(String className) throws Exception {
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        URL[] classes = {new File(".").toURI().toURL()};
        for (String choice; (choice = requests.readLine()) != null; ) {
            System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
                public void close() {}
            }));
            System.setOut(fresh(FileDescriptor.out));
            System.setErr(fresh(FileDescriptor.err));
            long start = cpuTime();
            // Classes that are loaded again start with new static fields.
            Run run = new Run(new URLClassLoader(classes, ClassLoader.getPlatformClassLoader()), className, choice);
            run.start();
            boolean isClean = joinOtherThreads() && FileDescriptor.in.valid() && FileDescriptor.out.valid() && FileDescriptor.err.valid();
            if (!isClean) Runtime.getRuntime().halt(0);
            tellTally(run.loader);
            replies.write(PtwHarness.joined(run.status, " ", cpuTime() - start + TICK, "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    /** A standard stream that a program can close for itself alone. */
    private static PrintStream fresh(FileDescriptor descriptor) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor) {
            public void close() {}
        }), true);
    }

    private static long cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    /** Waits as a JVM does before it exits. False if a daemon thread is left, which only an exit would stop. */
    private static boolean joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[2];
        while (Thread.enumerate(threads) > 1) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) return false;
            other.join();
        }
        return true;
    }

    /** Stands in for the main thread of a JVM. */
    private static final class Run extends Thread {
        private final ClassLoader loader;
        private final String className, choice;
        int status;

        Run(ClassLoader loader, String className, String choice) {
            super("main");
            this.loader = loader;
            this.className = className;
            this.choice = choice;
        }

        public void run() {
            try {
                runMain(loader, className, choice);
            } catch (Throwable error) {
                status = EXIT_1;
                getUncaughtExceptionHandler().uncaughtException(this, error);
            }
        }
    }
}
