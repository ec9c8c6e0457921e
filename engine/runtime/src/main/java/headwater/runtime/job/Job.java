package headwater.runtime.job;

import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.resolved.ShellCommand;
import headwater.runtime.debug.Debugger;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.StagedOutputs;
import headwater.runtime.history.History;
import headwater.runtime.history.Recorder;
import headwater.runtime.journal.Checkpoint;
import headwater.runtime.operator.Participant;
import headwater.runtime.recovery.InputFiles;
import headwater.runtime.recovery.JobState;
import headwater.runtime.shell.GraphScript;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import headwater.runtime.tracking.RunEvent.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One attempt at a job: its phases in turn. Unless it succeeds, its files end as they were at its last checkpoint. */
public final class Job {
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_PER_RECORD = 10;
    private static final int MOST_MESSAGES = 200;

    private final ResolvedGraph graph;
    private final JobOptions options;
    private final JobState state;
    private final List<String> openingMessages;
    private final List<Route> routes;
    private final Counts counts;
    private final InputFiles inputs;
    private final Map<String, String> appends = new TreeMap<>();
    private final Deque<String> messages = new ArrayDeque<>();
    private final Recorder recorder;
    private final Participants participants;
    private final long started = System.nanoTime();
    private Listener listener = progress -> {};
    private int phase;
    private long ticks;
    private @Nullable Failure failure;
    private @Nullable Debugger debugger;
    private @Nullable Cluster cluster;
    private volatile @Nullable RunningPhase running;
    private volatile boolean cancelled;

    /** Is called on the thread that runs the job. */
    public interface Listener {
        void progress(RunEvent event);

        /** Takes a line for whoever is watching. The finish event repeats the last of them. */
        default void say(String message) {}
    }

    Job(ResolvedGraph graph, List<Route> routes, JobOptions options, JobState state, List<String> openingMessages) {
        this.graph = graph;
        this.options = options;
        this.state = state;
        this.openingMessages = openingMessages;
        this.routes = routes;
        counts = new Counts(graph, routes);
        inputs = new InputFiles(state);
        participants = new Participants(graph, state.commits);
        recorder = new Recorder(new History(graph.sandbox()), state.files.name(), graph.parameters(), graph.masker());
    }

    public ResolvedGraph graph() {
        return graph;
    }

    /** To be called before it runs, with a debugger made for {@link #graph}. */
    public void attach(Debugger attached) {
        debugger = attached;
    }

    /** To be called before it runs, with a cluster that has admitted {@link #graph}. */
    public void runOn(Cluster admitting) {
        cluster = admitting;
    }

    /** Runs the job, gives up the right to it, and returns the finish event. */
    public RunEvent run(Listener watcher) {
        listener = watcher;
        openingMessages.forEach(this::say);
        boolean succeeded = false;
        try {
            succeeded = runPhases();
        } catch (InterruptedException interrupted) {
            cancelled = true;
        } catch (IOException problem) {
            note(new JobFailure("cannot keep the job's journal: " + JobState.describe(problem)));
        } catch (RuntimeException | OutOfMemoryError thrown) {
            note(thrown);
        }
        for (Participant participant : participants.all()) {
            try {
                participant.close();
            } catch (RuntimeException thrown) {
                note(thrown);
            }
        }
        try {
            state.rollBack(false);
        } catch (RuntimeException thrown) {
            note(thrown);
        }
        return finish(failure != null ? Status.FAILED : succeeded ? Status.OK : Status.CANCELLED);
    }

    /** May be called from any thread, at any time. */
    public void cancel() {
        cancelled = true;
        RunningPhase current = running;
        if (current != null) {
            current.cancel();
        }
    }

    private boolean runPhases() throws IOException, InterruptedException {
        Resumption resumption = new Resumption(graph, routes);
        Checkpoint earlier = state.transaction.checkpoint();
        int first = earlier == null ? 0 : resumption.finishedPhases(earlier);
        Landings landings = new Landings(earlier == null ? Map.of() : earlier.files());
        if (earlier != null) {
            inputs.restore(earlier.facts(Resumption.INPUTS));
            appends.putAll(earlier.facts(Resumption.APPENDS));
            Resumption.counts(earlier).ifPresent(event -> counts.restore(event, first));
            say(
                    earlier.phase().equals(Resumption.END)
                            ? "the last attempt had finished every phase, so none is run again"
                            : "resuming after the checkpoint of phase " + earlier.phase());
        }
        phase = Math.min(first, graph.phases().size() - 1);
        if (!runStartScript()) {
            return false;
        }
        for (int next = first; next < graph.phases().size(); next++) {
            phase = next;
            if (!runPhase(landings)) {
                return false;
            }
            landings.dropReadBy(phase, routes, state.transaction);
            if (graph.phases().get(phase).endsInCheckpoint()
                    || phase == graph.phases().size() - 1) {
                passCheckpoint(resumption, landings);
            }
        }
        return true;
    }

    /** Databases go first, since the files can still be undone if one of them refuses. */
    private void passCheckpoint(Resumption resumption, Landings landings) throws IOException {
        for (Participant participant : participants.all()) {
            for (String deed : participant.commit()) {
                appends.put(deed, Resumption.COMMITTED);
            }
        }
        state.transaction.commit(resumption.checkpoint(phase, landings, inputs, appends, event(Status.RUNNING)));
        for (Participant participant : participants.all()) {
            participant.settle();
        }
    }

    private boolean runPhase(Landings landings) throws InterruptedException {
        for (Participant participant : participants.all()) {
            participant.beginPhase(phase);
        }
        StagedOutputs outputs = new StagedOutputs(state.transaction);
        RunningPhase current = prepare(landings, outputs);
        running = current;
        try {
            boolean succeeded = !cancelled
                    && current.run(() -> {
                        current.countInto(counts, false);
                        tick();
                    });
            if (succeeded) {
                outputs.flush(() -> cancelled);
            }
            if (!succeeded || cancelled) {
                return false;
            }
            outputs.publish((file, isAppend) -> {
                if (inputs.noteOwnChange(file) || isAppend) {
                    appends.put(state.transaction.nameOf(file), isAppend ? Resumption.APPENDED : Resumption.UPDATED);
                }
            });
            return true;
        } finally {
            failure = current.failure();
            current.countInto(counts, true);
            running = null;
            outputs.close();
        }
    }

    private RunningPhase prepare(Landings landings, StagedOutputs outputs) {
        if (cluster != null) {
            return cluster.prepare(new Cluster.Phase(
                    graph, phase, routes, options, landings, state.transaction, outputs, inputs, recorder, this::say));
        }
        return new PhaseRun(
                graph,
                routes,
                new WholePhase(graph, phase, landings, state.transaction),
                new Services(
                        options,
                        new Services.Changes(outputs, participants::of),
                        inputs,
                        recorder,
                        route -> debugger == null ? List.of() : debugger.tapsOn(route.flow())));
    }

    private boolean runStartScript() throws InterruptedException {
        ShellCommand script = graph.startScript();
        OptionalInt status = script == null ? OptionalInt.of(0) : runScript("start-script", script, Map.of(), true);
        if (status.orElse(0) != 0) {
            throw new JobFailure("the start-script exited with status " + status.getAsInt());
        }
        return status.isPresent();
    }

    /** The job's work is final or undone by now, so nothing here changes its status. */
    private void runEndScript(Status outcome) {
        ShellCommand script = graph.endScript();
        if (script == null) {
            return;
        }
        try {
            // A job that has been cancelled still runs its script, so only a later cancellation stops it.
            OptionalInt status = runScript(
                    "end-script", script, Map.of("GDE_STATUS", outcome.name().toLowerCase(Locale.ROOT)), !cancelled);
            if (status.isEmpty()) {
                say("the end-script was stopped");
            } else if (status.getAsInt() != 0) {
                say("the end-script exited with status " + status.getAsInt());
            }
        } catch (JobFailure unstarted) {
            say(unstarted.cause().reason());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Empty if it was cancelled. */
    private OptionalInt runScript(String name, ShellCommand script, Map<String, String> more, boolean isCancellable)
            throws InterruptedException {
        Map<String, String> environment = new HashMap<>(script.environment());
        environment.putAll(more);
        try (GraphScript child = new GraphScript(script.text(), graph.sandbox().root(), environment)) {
            while (!(isCancellable && cancelled)) {
                OptionalInt status = child.await(TICK_MILLIS, line -> say(name + ": " + line));
                if (status.isPresent()) {
                    return status;
                }
                tick();
            }
            return OptionalInt.empty();
        } catch (IOException problem) {
            throw JobFailure.cannot("run the " + name, problem);
        }
    }

    /** The job is forgotten last of all, so that one killed before then is not done twice. */
    private RunEvent finish(Status outcome) {
        Checkpoint checkpoint = state.transaction.checkpoint();
        Path kept = recorder.finish(outcome != Status.OK);
        if (kept != null) {
            say("its reject, error and log output is kept in " + state.transaction.nameOf(kept));
        }
        List<String> committed = state.commits.sentences();
        for (String sentence : committed) {
            say(sentence);
        }
        if (outcome != Status.OK && checkpoint != null) {
            say(
                    checkpoint.phase().equals(Resumption.END)
                            ? "its output files are complete; running it again only tidies up"
                            : "running it again resumes after phase " + checkpoint.phase()
                                    + "; gde rollback forgets it");
        }
        if (debugger != null) {
            debugger.finish().forEach(this::say);
        }
        runEndScript(outcome);
        recorder.update(event(outcome));
        String trouble = recorder.trouble();
        if (trouble != null) {
            say(trouble);
        }
        try (state) {
            if (outcome == Status.OK || (outcome == Status.CANCELLED && checkpoint == null && committed.isEmpty())) {
                state.forget();
            }
        } catch (IOException problem) {
            say("cannot remove the job's lock: " + JobState.describe(problem));
        } catch (JobFailure untidy) {
            if (state.transaction.checkpoint() == null) {
                say(untidy.cause().reason());
            } else {
                // The next run would find the journal and take itself for a rerun, so it had better be one.
                note(untidy);
                recorder.update(event(Status.FAILED));
                return event(Status.FAILED);
            }
        }
        return event(outcome);
    }

    private void tick() {
        if (state.isAskedToStop()) {
            cancel();
        }
        RunEvent event = event(Status.RUNNING);
        if (ticks++ % TICKS_PER_RECORD == 2) {
            recorder.update(event);
        }
        listener.progress(debugger == null ? event : event.with(debugger.pauses.current()));
    }

    private void say(String message) {
        if (messages.size() == MOST_MESSAGES) {
            messages.remove();
        }
        messages.add(graph.masker().mask(message));
        listener.say(messages.getLast());
    }

    private void note(Throwable thrown) {
        String reason = JobFailure.from(thrown).cause().reason();
        failure = failure == null
                ? new Failure(null, reason, null)
                : new Failure(failure.component(), failure.message() + "\n" + reason, failure.source());
    }

    private RunEvent event(Status status) {
        Failure masked = failure == null || status == Status.RUNNING
                ? null
                : new Failure(failure.component(), graph.masker().mask(failure.message()), failure.source());
        return new RunEvent(
                status,
                (System.nanoTime() - started) / 1e9,
                counts.flows(),
                counts.components(),
                masked,
                graph.phases().size() > 1 ? graph.phases().get(phase).name() : null,
                status == Status.RUNNING ? List.of() : List.copyOf(messages));
    }
}
