// Runs a Java solution for `ptw check`; src/diagnose/protocol.rs has the protocol.

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;

final class PtwHarness {
    private static final int FRAMES_SHOWN = 3;
    private static OutputStream replies;

    /** Takes the class, the function, its kind of arguments, and whether their types are fixed. */
    public static void main(String[] args) throws Exception {
        serve(args[0], args[1], args[2], args[3].equals("true"));
    }

    private static void serve(String className, String name, String kind, boolean hasFixedTypes) throws Exception {
        BufferedReader cases = new BufferedReader(new FileReader("/dev/fd/3"));
        replies = new FileOutputStream("/dev/fd/4");
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Class<?> holder = null;
        Method method = null, begin = null, tally = null;
        reply("ready", "");
        for (String line; (line = cases.readLine()) != null; ) {
            if (line.startsWith("@")) {
                if (begin == null) {
                    begin = Class.forName("Ptw").getDeclaredMethod("begin", long.class);
                    tally = Class.forName("Ptw").getDeclaredMethod("tally");
                }
                begin.invoke(null, Long.parseLong(line.substring(1)));
                continue;
            }
            Object[] arguments = parse(line, kind);
            try {
                if (method == null) {
                    holder = Class.forName(className);
                    method = find(holder, name, arguments, true);
                    if (method == null && !hasFixedTypes) method = find(holder, name, arguments, false);
                    if (method == null) throw new NoSuchMethodException(name + " does not take the judge's types");
                }
                Class<?>[] types = method.getParameterTypes();
                for (int i = 0; i < types.length; i++) arguments[i] = convert(arguments[i], types[i]);
                long start = clock.getCurrentThreadCpuTime();
                Object value = call(holder, method, arguments);
                long time = clock.getCurrentThreadCpuTime() - start;
                String quote = value instanceof String ? "\"" : "";
                reply("answer", joined(time, "/", tally == null ? 0 : tally.invoke(null), " ", quote, value, quote));
            } catch (Throwable error) {
                String message = describe(error);
                if (message.startsWith("java.lang.Error: ptw_stop")) reply("out-of-steps", "");
                else reply("crash", message);
            }
        }
    }

    private static Object[] parse(String line, String kind) {
        String[] parts = line.split(";");
        Object[] arguments = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            String[] words = parts[i].split(" ");
            int[] row = new int[words.length - 1];
            for (int j = 0; j < row.length; j++) row[j] = Integer.parseInt(words[j + 1]);
            if (kind.equals("row,length")) return new Object[] {row, row.length};
            if (kind.equals("length,row")) return new Object[] {row.length, row};
            arguments[i] = kind.equals("number") ? (Object) row[0] : row;
        }
        return arguments;
    }

    /** The method that takes these arguments, as they are or after conversion. */
    static Method find(Class<?> holder, String name, Object[] arguments, boolean asTheyAre) {
        for (Class<?> type = holder; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                Class<?>[] types = method.getParameterTypes();
                boolean fits = method.getName().equals(name) && types.length == arguments.length;
                for (int i = 0; fits && i < types.length; i++) {
                    Class<?> given = arguments[i] instanceof Integer ? int.class : arguments[i].getClass();
                    fits = asTheyAre ? types[i] == given : convert(arguments[i], types[i]) != null;
                }
                if (fits) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    /** A number or a row as a parameter of this type takes it, or null if it cannot. */
    private static Object convert(Object value, Class<?> type) {
        if (type.isInstance(value)) return value;
        if (value instanceof Integer) return type == int.class || type == long.class ? value : null;
        int[] row = (int[]) value;
        if (type == long[].class) return Arrays.stream(row).asLongStream().toArray();
        if (type == Integer[].class) return Arrays.stream(row).boxed().toArray(Integer[]::new);
        if (!type.isAssignableFrom(ArrayList.class)) return null;
        ArrayList<Integer> list = new ArrayList<>(row.length);
        for (int item : row) list.add(item);
        return list;
    }

    static Object call(Class<?> holder, Method method, Object[] arguments) throws ReflectiveOperationException {
        return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(holder), arguments);
    }

    /** An inner class needs an instance of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static String describe(Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        java.util.Set<String> lines = new java.util.LinkedHashSet<>();
        lines.add(error.toString());
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("solution.java".equals(frame.getFileName()) && lines.size() <= FRAMES_SHOWN) {
                lines.add(joined("  at solution.java:", frame.getLineNumber(), " in ", frame.getMethodName()));
            }
        }
        return String.join("\n", lines);
    }

    /** The first `+` on strings costs a JVM tens of milliseconds. */
    static String joined(Object... parts) {
        StringBuilder text = new StringBuilder();
        for (Object part : parts) text.append(part);
        return text.toString();
    }

    private static void reply(String word, String text) throws IOException {
        System.out.flush();
        replies.write(joined(word, " ", text.replace('\n', '\u001f'), "\n").getBytes(StandardCharsets.UTF_8));
    }
}
