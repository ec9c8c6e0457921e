package headwater.cli.inquiry;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.cli.run.Control;
import headwater.cli.run.RunOptions;
import headwater.dml.program.Routine;
import headwater.dml.type.Type;
import headwater.graph.check.CheckResult;
import headwater.graph.check.CheckedComponent;
import headwater.graph.check.CheckedPort;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Scope;
import headwater.project.viewing.DatasetRecords;
import headwater.project.viewing.NamedRecords;
import headwater.project.viewing.PreviewedRecords;
import headwater.project.viewing.Records;
import headwater.project.viewing.Scan;
import headwater.project.viewing.WatchedRecords;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobState;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Answers a {@link ViewRequest} where the data is, so that only a page of it travels. */
public final class ViewCommand implements Command {
    public static final String NAME = "view-data";

    private static final Option REQUEST = Command.option("request", "FILE", "says what to read");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String operands() {
        return "GRAPH";
    }

    @Override
    public String summary() {
        return "Reads records for the workbench.";
    }

    @Override
    public Options options() {
        return RunOptions.options().addOption(REQUEST);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path file = console.resolve(onlyOperand(line));
        String given = Command.value(line, REQUEST);
        if (given == null) {
            throw misuse("it needs --request");
        }
        AtomicBoolean isWanted = new AtomicBoolean(true);
        if (new RunOptions(this, line).isControlled()) {
            Control.listen(console, () -> isWanted.set(false), null);
        }
        // Looking runs none of the sandbox's code.
        Graphs graphs = new Graphs(console, false);
        Arguments arguments = GraphOptions.arguments(this, line, console);
        JobFiles job = GraphOptions.job(line, file, console);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(console.out()));
        try {
            ViewRequest request = ViewRequest.parse(file, graphs.read(console.resolve(given)));
            CheckResult checked = graphs.checker(file).check(request.graph(), arguments);
            Records records = recordsOf(request.subject(), checked, job)
                    .orElseThrow(() -> new Refusal(String.join("\n", graphs.describe(file, checked.problems()))));
            if (request.query().partition() >= records.partitions()) {
                throw new Refusal("There is no partition " + request.query().partition() + " on the host.");
            }
            Routine filter = Scan.filter(
                    request.filter(),
                    records.format(),
                    new Scope(job.sandbox(), request.graph().parameters(), arguments));
            ViewAnswer.write(
                    out,
                    new Scan(
                                    records,
                                    request.query(),
                                    job.sandbox().root(),
                                    filter,
                                    isWanted::get,
                                    count -> report(count, out))
                            .run());
            out.flush();
            return Status.OK;
        } catch (IOException problem) {
            console.err().println(JobState.describe(problem));
        } catch (InvalidFileException | IllegalArgumentException invalid) {
            console.err().println(invalid.getMessage());
        }
        return Status.FAILED;
    }

    private static void report(long count, DataOutputStream out) {
        try {
            out.writeLong(count);
            out.flush();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** Empty if the graph's problems leave them unknown. */
    private static Optional<Records> recordsOf(ViewRequest.Subject subject, CheckResult checked, JobFiles job) {
        Function<String, Optional<CheckedComponent>> components =
                label -> Optional.ofNullable(checked.components().get(label));
        Function<Endpoint, Optional<Type>> formats = end -> components
                .apply(end.component())
                .flatMap(box -> box.port(end.port()))
                .map(CheckedPort::format);
        if (subject instanceof ViewRequest.OfWatcher watcher) {
            Flow flow = watcher.flow();
            return formats.apply(flow.from())
                    .map(format -> new WatchedRecords(
                            job.sandbox(), job.name(), flow, format, WatchedRecords.partitionsOf(flow, components)));
        }
        if (subject instanceof ViewRequest.OfNamedFiles named) {
            return formats.apply(named.port())
                    .flatMap(format -> NamedRecords.of(
                            components.apply(named.label()), new PreviewedRecords(named.names(), format, "")));
        }
        return components.apply(((ViewRequest.OfDataset) subject).label()).flatMap(DatasetRecords::of);
    }
}
