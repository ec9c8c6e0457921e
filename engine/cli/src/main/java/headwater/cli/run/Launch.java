package headwater.cli.run;

import headwater.cli.command.Console;
import headwater.cli.command.Graphs;
import headwater.cli.command.Refusal;
import headwater.dml.text.Place;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Excerpt;
import headwater.graph.check.Problem;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.job.Admission;
import headwater.runtime.job.Job;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.Start;
import headwater.runtime.journal.Disk;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks a graph and has its job admitted. Whoever reads the events learns of a refusal through them too. */
final class Launch {
    private final Path file;
    private final Arguments arguments;
    private final EventLog events;
    private final Console console;
    private final Graphs graphs;
    private List<String> warnings = List.of();
    private @Nullable Problem blocking;

    Launch(Path file, Arguments arguments, EventLog events, Console console) {
        this.file = file;
        this.arguments = arguments;
        this.events = events;
        this.console = console;
        graphs = new Graphs(console, true);
    }

    /**
     * Throws a refusal if the job must not start.
     *
     * @param deployed the graph to run in place of the one in the file, if there is one
     */
    Job admit(@Nullable Graph deployed, JobFiles files, Start start, JobOptions options, Attachments attachments) {
        try {
            // Read first, so that a mistyped path makes no state folder.
            Graph graph = deployed == null ? graphs.open(file) : deployed;
            Job job = Admission.admit(files, start, options, Disk.PLAIN, computed -> {
                Checker checker = graphs.checker(file);
                ResolvedGraph resolved = resolve(graph, checker, computed);
                attachments.prepare(graph, checker, resolved, files);
                return resolved;
            });
            warnings.forEach(console.err()::println);
            attachments.attachTo(job, console);
            return job;
        } catch (Refusal | JobRefusal refusal) {
            throw reported(refusal);
        }
    }

    /** @param draft the file to read the graph from */
    Excerpt upstreamOf(Path draft, Endpoint from, @Nullable Endpoint to) {
        try {
            return graphs.checker(file).upstreamOf(graphs.open(draft), arguments, from, to);
        } catch (Excerpt.Unready unready) {
            blocking = unready.problems().get(0);
            throw reported(new Refusal(String.join("\n", graphs.describe(file, unready.problems()))));
        } catch (Refusal refusal) {
            throw reported(refusal);
        }
    }

    private RuntimeException reported(RuntimeException refusal) {
        Problem problem = blocking;
        Failure failure = new Failure(
                problem == null ? null : problem.component(),
                String.valueOf(refusal.getMessage()),
                problem == null ? null : sourceLine(problem));
        Detail choice =
                refusal instanceof JobRefusal job && !job.options().isEmpty() ? new Detail.Choice(job.options()) : null;
        events.write(new RunEvent(RunEvent.Status.FAILED, 0, List.of(), List.of(), failure).with(choice));
        return refusal;
    }

    private ResolvedGraph resolve(Graph graph, Checker checker, Map<String, String> computed) {
        CheckResult result = checker.check(graph, arguments.withComputed(computed));
        List<String> messages = graphs.describe(file, result.problems());
        if (result.resolved().isPresent()) {
            events.requireUnshared(result.resolved().get());
            warnings = messages;
            return result.resolved().get();
        }
        if (!result.graph().ports().isEmpty()) {
            throw new Refusal(console.show(file) + ": it has \"ports\", so it runs only as a subgraph of another");
        }
        blocking = result.problems().stream()
                .filter(Problem::blocksRun)
                .findFirst()
                .orElseThrow();
        for (String name : result.missingParameters()) {
            messages.add("Give it with -p " + name + "=VALUE");
        }
        throw new Refusal(String.join("\n", messages));
    }

    private static Failure.@Nullable SourceLine sourceLine(Problem problem) {
        Place place = problem.place();
        return place == null
                ? null
                : new Failure.SourceLine(problem.parameter(), place.file(), place.line(), place.column());
    }
}
