package headwater.app.history;

import headwater.app.run.RunSnapshot;
import headwater.cli.jobs.RunText;
import headwater.graph.json.InvalidFileException;
import headwater.runtime.history.History;
import headwater.runtime.history.Run;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of the history.
 *
 * @param status as {@code gde history} words it
 * @param counts the records read, written and rejected
 * @param event its finish, or else the last that it reported
 */
record PastRun(
        Run run,
        String started,
        String status,
        List<String> counts,
        @Nullable RunEvent event) {
    /** The runs of a job, the latest first. It reads files. */
    static List<PastRun> of(JobFiles job) throws IOException {
        List<PastRun> runs = new ArrayList<>();
        for (Run run : new History(job.sandbox()).runs()) {
            if (run.job().equals(job.name())) {
                RunText text = new RunText(run, runs.isEmpty() && job.isRunning());
                runs.add(new PastRun(run, text.started(), text.status(), text.counts(), text.event));
            }
        }
        return runs;
    }

    String statusWord() {
        return switch (status) {
            case "ok" -> "Finished";
            case "cancelled" -> "Stopped";
            default -> Character.toUpperCase(status.charAt(0)) + status.substring(1);
        };
    }

    /** What the canvas shows of it. Nothing is still running in a job that was killed. */
    Optional<RunEvent> lastState() {
        return Optional.ofNullable(event)
                .map(last -> status.equals("killed")
                        ? RunSnapshot.STARTING
                                .then(last)
                                .cutShort(RunEvent.Status.CANCELLED, null)
                                .event()
                        : last);
    }

    /** Its failure, parameters, messages and rejects, as text. It reads files. */
    String details() throws InvalidFileException {
        StringJoiner text = new StringJoiner("\n\n").setEmptyValue("It had no parameters, messages or rejects.");
        Failure failure = event == null ? null : event.failure();
        section(
                text,
                "Failure",
                Stream.ofNullable(failure)
                        .map(why -> (why.component() == null ? "" : why.component() + ": ") + why.message()));
        section(
                text,
                "Parameters",
                run.parameters().entrySet().stream().map(given -> given.getKey() + " = " + given.getValue()));
        section(text, "Messages", event == null ? Stream.empty() : event.messages().stream());
        section(text, "Rejects", run.rejects().stream().map(reject -> reject.component() + ": " + reject.message()));
        return text.toString();
    }

    private static void section(StringJoiner text, String title, Stream<String> items) {
        String body = items.collect(Collectors.joining("\n"));
        if (!body.isEmpty()) {
            text.add(title + "\n" + body.indent(2).stripTrailing());
        }
    }
}
