package headwater.cli.run;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.dml.text.Place;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Problem;
import headwater.graph.component.Kind;
import headwater.graph.file.GraphFile;
import headwater.graph.parameters.Arguments;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.job.Job;
import headwater.runtime.job.JobOptions;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** Runs a graph. */
public final class RunCommand implements Command {
    private static final long LEAST_MEMORY = 32L << 20;
    private static final int MOST_CORES = 1024;
    private static final Option CORES = Command.option("cores", "N", "uses at most this many cores; by default, all");
    private static final Option MEMORY = Command.option(
            "memory", "SIZE", "limits the whole job's memory, such as 512m or 4g; by default, 60% of the machine's");
    private static final Option EVENTS =
            Command.option("events", "FILE", "writes progress as JSON Lines; - is standard output");
    private static final Option CONTROL = Command.option(
            "control", "-", "reads commands as JSON Lines from standard input, whose end cancels the job");

    @Override
    public String name() {
        return "run";
    }

    @Override
    public String operands() {
        return "GRAPH";
    }

    @Override
    public String summary() {
        return "Runs a graph. Its output files change only if all of it succeeds.";
    }

    @Override
    public Options options() {
        return GraphOptions.options()
                .addOption(CORES)
                .addOption(MEMORY)
                .addOption(EVENTS)
                .addOption(CONTROL);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path file = console.resolve(onlyOperand(line));
        Arguments arguments = GraphOptions.arguments(this, line, console);
        JobOptions options = new JobOptions(cores(line), memory(line));
        String control = Command.value(line, CONTROL);
        if (control != null && !control.equals("-")) {
            throw misuse("--control takes only -, for standard input");
        }
        String eventsName = Command.value(line, EVENTS);
        if (eventsName != null && eventsName.endsWith(GraphFile.EXTENSION)) {
            throw misuse("--events would overwrite the graph " + eventsName);
        }
        try (EventLog events = EventLog.open(eventsName, console)) {
            ResolvedGraph graph = resolve(file, arguments, events, console);
            Job job = new Job(graph, options);
            if (control != null) {
                Control.listen(console, job::cancel);
            }
            Report report = new Report(GraphOptions.jobName(line, file), graph, console);
            return Signals.cancelling(job::cancel, () -> execute(job, events, report));
        }
    }

    private static Status execute(Job job, EventLog events, Report report) {
        RunEvent finish = job.run(progress -> {
            events.write(progress);
            report.progress(progress);
        });
        events.write(finish);
        report.finish(finish);
        return finish.status() == RunEvent.Status.OK ? Status.OK : Status.FAILED;
    }

    /** Whoever reads the events learns of an invalid graph through them too. */
    private static ResolvedGraph resolve(Path file, Arguments arguments, EventLog events, Console console) {
        Graphs graphs = new Graphs(console, true);
        Problem first = null;
        try {
            CheckResult result = graphs.check(file, arguments);
            List<String> messages = graphs.describe(file, result.problems());
            if (result.resolved().isPresent()) {
                events.requireUnshared(result.resolved().get());
                messages.forEach(console.err()::println);
                return result.resolved().get();
            }
            if (!result.graph().ports().isEmpty()) {
                throw new Refusal(console.show(file) + ": it has \"ports\", so it runs only as a subgraph of another");
            }
            first = result.problems().stream()
                    .filter(Problem::blocksRun)
                    .findFirst()
                    .orElseThrow();
            for (String name : result.missingParameters()) {
                messages.add("Give it with -p " + name + "=VALUE");
            }
            throw new Refusal(String.join("\n", messages));
        } catch (Refusal refusal) {
            Failure failure = new Failure(
                    first == null ? null : first.component(),
                    String.valueOf(refusal.getMessage()),
                    first == null ? null : sourceLine(first));
            events.write(new RunEvent(RunEvent.Status.FAILED, 0, List.of(), List.of(), failure));
            throw refusal;
        }
    }

    private static Failure.@Nullable SourceLine sourceLine(Problem problem) {
        Place place = problem.place();
        return place == null
                ? null
                : new Failure.SourceLine(problem.parameter(), place.file(), place.line(), place.column());
    }

    private int cores(CommandLine line) {
        String given = Command.value(line, CORES);
        if (given == null) {
            return Runtime.getRuntime().availableProcessors();
        }
        String objection = new Kind.WholeNumber(1, MOST_CORES).objection(given);
        if (objection != null) {
            throw misuse("--cores: " + objection);
        }
        return Integer.parseInt(given.strip());
    }

    private long memory(CommandLine line) {
        String given = Command.value(line, MEMORY);
        if (given == null) {
            return Runtime.getRuntime().maxMemory();
        }
        long bytes = Kind.Size.bytes(given).orElse(0);
        if (bytes < LEAST_MEMORY) {
            throw misuse("--memory: expected a size of " + (LEAST_MEMORY >> 20)
                    + "m or more, such as 512m or 4g, not \"" + given + "\"");
        }
        return bytes;
    }
}
