package headwater.cli.tools;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;

/** Lays help out for a terminal: wrapped paragraphs and two-column tables. */
final class Page {
    private static final int WIDTH = 100;

    private final PrintStream out;
    private boolean isStarted;

    Page(PrintStream out) {
        this.out = out;
    }

    Page paragraphs(String text) {
        for (String paragraph : text.split("\n\n", -1)) {
            separate();
            wrap("", paragraph);
        }
        return this;
    }

    Page lines(List<String> lines) {
        separate();
        lines.forEach(out::println);
        return this;
    }

    /** Prints nothing if there are no rows. */
    Page table(String heading, Map<String, String> rows) {
        if (!rows.isEmpty()) {
            separate();
            out.println(heading);
            int width = rows.keySet().stream().mapToInt(String::length).max().orElseThrow();
            rows.forEach((term, meaning) -> wrap("  " + term + " ".repeat(width - term.length() + 2), meaning));
        }
        return this;
    }

    private void separate() {
        if (isStarted) {
            out.println();
        }
        isStarted = true;
    }

    private void wrap(String lead, String text) {
        StringBuilder line = new StringBuilder(lead);
        for (String word : text.split(" ", -1)) {
            if (line.length() > lead.length() && line.length() + word.length() > WIDTH) {
                out.println(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(lead.length()));
            }
            line.append(word).append(' ');
        }
        out.println(line.toString().stripTrailing());
    }
}
