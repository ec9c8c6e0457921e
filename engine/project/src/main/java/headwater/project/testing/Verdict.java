package headwater.project.testing;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one test.
 *
 * @param name its file, as the user knows it
 * @param details what differed, or why it could not run
 */
public record Verdict(String name, Result result, List<String> details, double seconds) {

    private static final String INDENT = "      ";

    public enum Result {
        PASS,
        FAIL,
        /** It could not run. */
        ERROR
    }

    /** As {@code gde test} prints it: a heading, the details indented, and after any of those an empty line. */
    public String text() {
        StringBuilder text = new StringBuilder((result + INDENT).substring(0, INDENT.length()))
                .append(name)
                .append('\n');
        details.stream()
                .flatMap(String::lines)
                .forEach(line -> text.append(INDENT).append(line).append('\n'));
        return text.append(details.isEmpty() ? "" : "\n").toString();
    }

    /** Reads the next one that was printed, without its time; null at the end. */
    public static @Nullable Verdict read(BufferedReader printed) throws IOException {
        for (String heading = printed.readLine(); heading != null; heading = printed.readLine()) {
            for (Result result : Result.values()) {
                if (heading.startsWith(result + " ") && heading.length() > INDENT.length()) {
                    List<String> details = new ArrayList<>();
                    for (String line;
                            result != Result.PASS && (line = printed.readLine()) != null && line.startsWith(INDENT); ) {
                        details.add(line.substring(INDENT.length()));
                    }
                    return new Verdict(heading.substring(INDENT.length()), result, details, 0);
                }
            }
        }
        return null;
    }
}
