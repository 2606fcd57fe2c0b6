// Keeps javac running for `ptw check`; CompilerServer in src/lang/build/machine.rs has the protocol.

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.spi.ToolProvider;

final class PtwCompiler {
    public static void main(String[] args) throws IOException {
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3", StandardCharsets.UTF_8));
        PrintWriter replies = new PrintWriter("/dev/fd/4", StandardCharsets.UTF_8);
        for (String line; (line = requests.readLine()) != null; ) {
            StringWriter said = new StringWriter();
            PrintWriter both = new PrintWriter(said);
            replies.print(javac.run(both, both, arguments(line.split("\u001f"))));
            replies.append(' ').append(said.toString().replace('\n', '\u001f')).append('\n').flush();
        }
    }

    /** What to give javac here, for it to work as if it had been started in the folder that comes first. */
    private static String[] arguments(String[] words) {
        ArrayList<String> arguments = new ArrayList<>();
        for (int i = 1; i < words.length; i++) {
            boolean isPath = words[i].equals(".") || words[i].endsWith(".java");
            if (!words[i].startsWith("-J")) arguments.add(isPath ? String.join("/", words[0], words[i]) : words[i]);
        }
        return arguments.toArray(new String[0]);
    }
}
