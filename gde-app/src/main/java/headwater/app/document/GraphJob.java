package headwater.app.document;

import headwater.app.check.Finding;
import headwater.app.check.Findings;
import headwater.app.run.HostInquiry;
import headwater.app.run.RunModel;
import headwater.app.run.RunSnapshot;
import headwater.cli.inquiry.JobRecords;
import headwater.cli.inquiry.LocalJobRecords;
import headwater.graph.model.Graph;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.Rejection;
import headwater.runtime.tracking.RunEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts an open graph's job, and says what of its run belongs on the graph as it is now. */
public final class GraphJob {
    /** What came of asking for a run. */
    public enum Start {
        STARTED,
        CANCELLED,
        /** The graph has problems. */
        REFUSED
    }

    private final GraphDocument document;
    private final @Nullable Nest nest;
    private final RunModel run;
    private final GraphPreview preview;

    private Graph graphThatRan = Graph.EMPTY;
    private long startedMillis = Long.MAX_VALUE;

    GraphJob(GraphDocument document, @Nullable Nest nest) {
        this.document = document;
        this.nest = nest;
        Services services = document.services();
        run = nest == null
                ? new RunModel(services.gde(), services.background())
                : nest.outer().run();
        preview = nest == null ? new GraphPreview(document) : nest.outer().job().preview();
        if (nest == null) {
            document.setup().runOn().subscribe((before, now) -> run.forget());
        }
    }

    RunModel run() {
        return run;
    }

    /** Asks for the required parameters and, unless a fresh check objects, runs the graph as it is saved. */
    public CompletableFuture<Start> start(List<String> options) {
        Graph graph = document.graph();
        return checkWithAnswers(graph, "Run").thenApply(checked -> {
            if (checked.isEmpty()) {
                return Start.CANCELLED;
            }
            // A host has settings, files and a clock of its own.
            boolean isHere = !document.setup().runOn().get().isHost();
            if (isHere && checked.get().all().stream().anyMatch(Finding::preventsRunning)) {
                return Start.REFUSED;
            }
            graphThatRan = graph;
            startedMillis = isHere ? System.currentTimeMillis() : JobRecords.LATEST;
            run.start(
                    document.setup().invocation(),
                    Stream.concat(options.stream(), document.marks().options().stream())
                            .toList());
            return Start.STARTED;
        });
    }

    /** Asks for the required parameters, and checks the graph with them. It gives nothing if the user cancels. */
    CompletableFuture<Optional<Findings>> checkWithAnswers(Graph graph, String verb) {
        RunSetup setup = document.setup();
        return document.checking().check(graph, setup.withoutAnswers()).thenCompose(unanswered -> {
            if (!setup.askFor(unanswered.missingParameters(), verb)) {
                return CompletableFuture.completedFuture(Optional.empty());
            }
            document.recheck();
            return document.checking().check(graph, setup.arguments()).thenApply(Optional::of);
        });
    }

    public GraphPreview preview() {
        return preview;
    }

    /** Shows the counts of a past run on the graph as it is now. */
    public void recall(RunEvent event, String started, long whenMillis) {
        if (!run.running().get()) {
            graphThatRan = document.graph();
            startedMillis = whenMillis;
            run.recall(event, started);
        }
    }

    /** The rejects that the run which is shown has kept. */
    public CompletableFuture<List<Rejection>> rejects() {
        JobRecords records = records();
        long since = startedMillis;
        return document.services()
                .background()
                .scan(() -> records.details(since).rejects());
    }

    /** The job's history and checkpoint, on the computer where it runs. Reading them may take seconds. */
    public JobRecords records() {
        RunSetup setup = document.setup();
        return setup.runOn().get().isHost()
                ? new HostInquiry(document.services().gde(), setup.invocation())
                : new LocalJobRecords(setup.job());
    }

    /** The run that is going on, or the last one unless the graph has been changed in more than looks since. */
    public @Nullable RunSnapshot currentRun() {
        if (nest != null) {
            RunSnapshot outer = nest.outer().job().currentRun();
            return outer == null ? null : outer.inside(nest.prefix());
        }
        Graph graph = document.graph();
        boolean same = graph.components().equals(graphThatRan.components())
                && graph.flows().equals(graphThatRan.flows())
                && graph.parameters().equals(graphThatRan.parameters());
        return same || run.running().get() ? run.snapshot().get() : null;
    }

    /** The box that failed in the last run, or holds what did. */
    public @Nullable String failedBox() {
        String failed = failedComponent();
        return failed == null ? null : document.findings().get().owner(failed);
    }

    private @Nullable String failedComponent() {
        if (nest == null) {
            Failure failure = run.failure().get();
            return failure == null ? null : failure.component();
        }
        String failed = nest.outer().job().failedComponent();
        return failed != null && failed.startsWith(nest.prefix())
                ? failed.substring(nest.prefix().length())
                : null;
    }
}
