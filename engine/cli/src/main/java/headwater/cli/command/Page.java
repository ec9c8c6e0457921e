package headwater.cli.command;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;

/** Lays help out for a terminal: wrapped paragraphs and two-column tables. */
public final class Page {
    private static final int WIDTH = 100;

    private final PrintStream out;
    private boolean isStarted;

    public Page(PrintStream out) {
        this.out = out;
    }

    public Page paragraphs(String text) {
        for (String paragraph : text.split("\n\n", -1)) {
            if (!paragraph.isEmpty()) {
                separate();
                wrap("", paragraph);
            }
        }
        return this;
    }

    public Page lines(List<String> lines) {
        separate();
        lines.forEach(out::println);
        return this;
    }

    /** Prints nothing if there are no rows. */
    public Page table(String heading, Map<String, String> rows) {
        if (!rows.isEmpty()) {
            separate();
            out.println(heading);
            int width = rows.keySet().stream().mapToInt(String::length).max().orElseThrow();
            rows.forEach((term, meaning) -> wrap("  " + term + " ".repeat(width - term.length() + 2), meaning));
        }
        return this;
    }

    public Page options(Command command) {
        Map<String, String> rows = new LinkedHashMap<>();
        for (Option option : command.options().getOptions()) {
            rows.put(
                    Command.spelling(option) + (option.hasArg() ? " " + option.getArgName() : ""),
                    option.getDescription());
        }
        return table("Options", rows);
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
