package headwater.runtime.job;

import headwater.graph.cluster.ClusterPath;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.StagedOutputs;
import headwater.runtime.journal.Checkpoint;
import headwater.runtime.journal.Disk;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import headwater.runtime.recovery.JobState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Decides whether a job may start, and from where. */
public final class Admission {
    private final JobState state;
    private final List<String> messages = new ArrayList<>();

    private Admission(JobState state) {
        this.state = state;
    }

    /**
     * Takes the sole right to a job, and undoes what a killed attempt left. Throws {@link JobRefusal} if it must not start.
     *
     * @param resolver checks the graph, given the computed parameters of the first attempt
     */
    public static Job admit(
            JobFiles files,
            Start start,
            JobOptions options,
            Disk disk,
            Function<Map<String, String>, ResolvedGraph> resolver) {
        JobState state = JobState.open(files, disk);
        RuntimeException refusal;
        try {
            return new Admission(state).admit(start, options, resolver);
        } catch (IOException problem) {
            refusal = new JobRefusal("cannot start the job: " + JobState.describe(problem));
        } catch (JobFailure | UncheckedIOException failure) {
            refusal = new JobRefusal(JobFailure.from(failure).cause().reason());
        } catch (RuntimeException other) {
            refusal = other;
        }
        try (state) {
            if (state.transaction.isOpen()) {
                state.rollBack(false);
            }
        } catch (IOException | UncheckedIOException | JobFailure too) {
            // The next attempt meets it again, and reports it.
            refusal.addSuppressed(too);
        }
        throw refusal;
    }

    private Job admit(Start start, JobOptions options, Function<Map<String, String>, ResolvedGraph> resolver)
            throws IOException {
        boolean wasKilled = state.transaction.hasOpenChanges();
        state.rollBack(false);
        if (wasKilled) {
            messages.add("undid what the last attempt left unfinished");
        }
        Checkpoint checkpoint = state.transaction.checkpoint();
        Checkpoint resumed = start == Start.RESTART ? null : checkpoint;
        ResolvedGraph graph = resolver.apply(resumed == null ? Map.of() : resumed.facts(Resumption.COMPUTED));
        List<Route> routes = Route.of(graph);
        state.transaction.names.hide(graph.masker());
        new Participants(graph, state.commits).requireNoRepeats(state.files.name(), start);
        if (resumed != null && !canResume(new Resumption(graph, routes), resumed, start)) {
            resumed = null;
            graph = resolver.apply(Map.of());
            routes = Route.of(graph);
            state.transaction.names.hide(graph.masker());
        }
        if (checkpoint != null && start == Start.RESTART) {
            messages.add("beginning again at the first phase." + Resumption.repeats(checkpoint));
        }
        state.transaction.begin();
        reserveOutputs(graph, resumed == null ? 0 : new Resumption(graph, routes).finishedPhases(resumed));
        messages.addAll(new Participants(graph, state.commits).acceptRepeats(start));
        if (checkpoint != null && resumed == null) {
            // Only now that nothing else can refuse the job.
            state.rollBack(false);
            state.forget();
            state.transaction.begin();
            reserveOutputs(graph, 0);
        }
        if (!JobFiles.all(graph.sandbox()).isEmpty()) {
            sweepSpillFiles(graph);
        }
        state.enlist();
        messages.addAll(state.reclaimOthers());
        return new Job(graph, routes, options, state, messages);
    }

    /** False if the last attempt finished its work, and this is new work. */
    private boolean canResume(Resumption resumption, Checkpoint checkpoint, Start start) throws IOException {
        List<String> obstacles = resumption.obstacles(checkpoint);
        List<String> changes = resumption.finishedPhases(checkpoint) == 0
                ? List.of()
                : resumption.changes(checkpoint, state.transaction.names);
        if (checkpoint.phase().equals(Resumption.END)) {
            return changes.isEmpty();
        }
        if (!obstacles.isEmpty() || (!changes.isEmpty() && start != Start.RESUME)) {
            throw Resumption.refusal(state.files.name(), checkpoint, changes, obstacles);
        }
        return true;
    }

    private void sweepSpillFiles(ResolvedGraph graph) {
        Set<Path> folders = new HashSet<>(List.of(graph.workFolder()));
        for (ResolvedComponent<?> component : graph.components()) {
            folders.addAll(component.layout().folders());
        }
        // Nothing spills to a cluster.
        folders.removeIf(ClusterPath.class::isInstance);
        for (Path folder : folders) {
            try {
                SpillFile.sweep(folder);
            } catch (AccessDeniedException anotherUsers) {
                // Its own user's next job will.
            } catch (IOException problem) {
                messages.add("cannot remove an old spill file: " + JobState.describe(problem));
            }
        }
    }

    private void reserveOutputs(ResolvedGraph graph, int firstPhase) throws IOException {
        for (ResolvedComponent<?> component : graph.components()) {
            for (Path file :
                    component.phase() < firstPhase || appends(component) ? List.<Path>of() : component.outputFiles()) {
                if (!StagedOutputs.reserve(file, state.transaction)) {
                    throw new JobRefusal(graph.masker()
                            .mask(component.label() + ": another job is replacing " + state.transaction.nameOf(file)));
                }
            }
        }
    }

    private static <S> boolean appends(ResolvedComponent<S> resolved) {
        return resolved.component() instanceof RunnableComponent<S> runnable && runnable.appends(resolved.settings());
    }
}
