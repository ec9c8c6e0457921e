package headwater.cli.jobs;

import headwater.runtime.history.Run;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A run in the history, in words. */
public final class RunText {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    final Run run;
    public final @Nullable RunEvent event;

    private final boolean isRunning;

    /** @param isRunning whether it is the latest run of a job that is running */
    public RunText(Run run, boolean isRunning) throws IOException {
        this.run = run;
        this.isRunning = isRunning;
        event = run.event().orElse(null);
    }

    public String status() {
        if (event != null && event.isFinish()) {
            return event.status().name().toLowerCase(Locale.ROOT);
        }
        return isRunning ? "running" : Files.isReadable(run.folder()) ? "killed" : "private";
    }

    public static String timeOf(long millis) {
        return TIME.format(Instant.ofEpochMilli(millis));
    }

    String started() {
        return timeOf(run.startedMillis());
    }

    String seconds() {
        return event == null ? "" : String.format(Locale.ROOT, "%.2f", event.seconds());
    }

    String phase() {
        return event == null ? "" : Objects.requireNonNullElse(event.phase(), "0");
    }

    /** The records that came from components with no input, those that went to ones with no output, and the rejects. */
    public List<String> counts() {
        if (event == null) {
            return List.of("", "", "");
        }
        Set<String> senders = new HashSet<>();
        Set<String> receivers = new HashSet<>();
        for (FlowCount flow : event.flows()) {
            senders.add(flow.from().substring(0, flow.from().lastIndexOf('.')));
            receivers.add(flow.to().substring(0, flow.to().lastIndexOf('.')));
        }
        long read = 0;
        long written = 0;
        long rejects = 0;
        for (ComponentProgress component : event.components()) {
            // At the edge of a subgraph a flow bears the name of the box, so the counts must agree too.
            read += receivers.contains(component.name()) || component.recordsIn() > 0 ? 0 : component.recordsOut();
            written += senders.contains(component.name()) || component.recordsOut() > 0 ? 0 : component.recordsIn();
            rejects += component.rejects();
        }
        return List.of(number(read), number(written), number(rejects));
    }

    static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Prints rows in columns, of which those from the given one hold numbers. */
    static void printTable(List<List<String>> rows, int firstNumber, PrintStream out) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        for (List<String> row : rows) {
            StringJoiner text = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                text.add(column < firstNumber ? row.get(column) + padding : padding + row.get(column));
            }
            out.println(text.toString().stripTrailing());
        }
    }
}
