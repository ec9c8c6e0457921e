package headwater.app.history;

import headwater.app.run.RunSnapshot;
import headwater.cli.inquiry.PastRun;
import headwater.cli.inquiry.RunDetails;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A past run as the window shows it. */
final class RunWords {
    private RunWords() {}

    static String status(PastRun run) {
        String status = run.status();
        return switch (status) {
            case "ok" -> "Finished";
            case "cancelled" -> "Stopped";
            default -> Character.toUpperCase(status.charAt(0)) + status.substring(1);
        };
    }

    /** What the canvas shows of it. Nothing is still running in a job that was killed. */
    static Optional<RunEvent> lastState(PastRun run) {
        return Optional.ofNullable(run.event())
                .map(last -> run.status().equals("killed")
                        ? RunSnapshot.STARTING
                                .then(last)
                                .cutShort(RunEvent.Status.CANCELLED, null)
                                .event()
                        : last);
    }

    /** Its failure, parameters, messages and rejects, as text. */
    static String details(PastRun run, RunDetails kept) {
        RunEvent event = run.event();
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
                kept.parameters().entrySet().stream().map(given -> given.getKey() + " = " + given.getValue()));
        section(text, "Messages", event == null ? Stream.empty() : event.messages().stream());
        section(text, "Rejects", kept.rejects().stream().map(reject -> reject.component() + ": " + reject.message()));
        return text.toString();
    }

    private static void section(StringJoiner text, String title, Stream<String> items) {
        String body = items.collect(Collectors.joining("\n"));
        if (!body.isEmpty()) {
            text.add(title + "\n" + body.indent(2).stripTrailing());
        }
    }
}
