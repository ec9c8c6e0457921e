package headwater.cli.run;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.cli.files.TableListing;
import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.RecordLayout;
import headwater.graph.check.Excerpt;
import headwater.graph.model.Endpoint;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.job.Preview;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Shows the first records of a flow. */
public final class PreviewCommand implements Command {
    private static final long MOST_RECORDS = 100_000;
    private static final long DEFAULT_RECORDS = 100;
    private static final long DEFAULT_FIRST = 100_000;
    private static final Option TO =
            Command.option("to", "COMPONENT.PORT", "chooses among the port's flows by its other end");
    private static final Option RECORDS =
            Command.option("records", "N", "shows at most this many; by default, " + DEFAULT_RECORDS);
    private static final Option FIRST = Command.option(
            "first", "N", "reads at most this many records of each source; by default, " + DEFAULT_FIRST);
    private static final Option OUTSIDE =
            Command.flag(Preview.CONSENT.substring(2), "lets it run programs, query databases and read pipes");
    private static final Option DRAFT =
            Command.option("draft", "FILE", "takes the graph from this file, as though it were saved as GRAPH");

    @Override
    public String name() {
        return "preview";
    }

    @Override
    public String operands() {
        return "GRAPH COMPONENT.PORT";
    }

    @Override
    public String summary() {
        return "Prints the first records of an output port. It runs only what is upstream, and writes nothing.";
    }

    @Override
    public Options options() {
        return RunOptions.options()
                .addOption(TO)
                .addOption(RECORDS)
                .addOption(FIRST)
                .addOption(OUTSIDE)
                .addOption(DRAFT);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        if (line.getArgList().size() != 2) {
            throw misuse("expected " + operands());
        }
        Path file = console.resolve(line.getArgList().get(0));
        Endpoint from = endpoint(line.getArgList().get(1));
        String to = Command.value(line, TO);
        String draft = Command.value(line, DRAFT);
        RunOptions given = new RunOptions(this, line);
        Preview.Limits limits = new Preview.Limits(
                count(line, RECORDS, MOST_RECORDS, DEFAULT_RECORDS),
                count(line, FIRST, Long.MAX_VALUE - 1, DEFAULT_FIRST),
                line.hasOption(OUTSIDE));
        try (EventLog events = EventLog.open(given.events(), console)) {
            Excerpt excerpt = new Launch(file, GraphOptions.arguments(this, line, console), events, console)
                    .upstreamOf(draft == null ? file : console.resolve(draft), from, to == null ? null : endpoint(to));
            Preview preview = new Preview(excerpt, limits, given.jobOptions());
            if (given.isControlled()) {
                Control.listen(console, preview::cancel, null);
            }
            return Signals.cancelling(preview::cancel, () -> {
                RunEvent finish = preview.run(events::write);
                events.write(finish);
                if (finish.detail() instanceof Detail.Sample sample && !"-".equals(given.events())) {
                    print(sample, RecordLayout.of(excerpt.flow().format()), console);
                }
                return conclude(finish, console);
            });
        }
    }

    private static Status conclude(RunEvent finish, Console console) {
        Failure failure = finish.failure();
        if (failure != null && finish.detail() instanceof Detail.Choice) {
            throw new Refusal(failure.message() + "\n" + Preview.CONSENT + " lets the preview do so.");
        }
        if (failure != null) {
            console.err().println((failure.component() == null ? "" : failure.component() + ": ") + failure.message());
        } else if (finish.detail() instanceof Detail.Sample sample && sample.isPartial()) {
            console.err().println("This is from the first records only; see --records and --first.");
        }
        return finish.status() == RunEvent.Status.OK ? Status.OK : Status.FAILED;
    }

    private static void print(Detail.Sample sample, RecordLayout layout, Console console) {
        try {
            ByteSink text = TableListing.of(KeptRecords.read(sample, layout), layout);
            console.out().write(text.data, 0, text.size);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private Endpoint endpoint(String text) {
        return Endpoint.parse(text).orElseThrow(() -> misuse("expected COMPONENT.PORT, such as Sort.out, not " + text));
    }
}
