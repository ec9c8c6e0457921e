package headwater.runtime.job;

import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.schedule.Execution;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import headwater.runtime.tracking.RunEvent.Status;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a graph. Its output files change only if all of it succeeds. */
public final class Job {
    private static final long PROGRESS_MILLIS = 100;
    private static final long STOP_MILLIS = 400;

    private final ResolvedGraph graph;
    private final Resources resources = new Resources();
    private final Planner planner;
    private final Execution execution;
    private final long started = System.nanoTime();
    private @Nullable Failure failure;

    public Job(ResolvedGraph graph, JobOptions options) {
        this.graph = graph;
        planner = new Planner(graph, options, resources);
        execution = planner.execution;
    }

    /** Runs the job, telling the listener of its progress on this thread, and returns the finish event. */
    public RunEvent run(Consumer<RunEvent> listener) {
        boolean committed = false;
        try {
            if (graph.phases().size() > 1 || graph.startScript() != null || graph.endScript() != null) {
                throw new JobFailure("phases, and start and end scripts, cannot run yet");
            }
            planner.start();
            while (!execution.awaitEnd(PROGRESS_MILLIS)) {
                listener.accept(event(Status.RUNNING));
            }
            failure = execution.failure();
            execution.stopAndWait(STOP_MILLIS);
            if (execution.hasSucceeded()) {
                resources.outputs.commit();
                committed = true;
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException thrown) {
            note(thrown);
        } finally {
            end();
        }
        if (failure != null) {
            return event(Status.FAILED);
        }
        return event(committed ? Status.OK : Status.CANCELLED);
    }

    /** May be called from any thread, at any time. */
    public void cancel() {
        execution.cancel();
    }

    private void end() {
        execution.cancel();
        try {
            resources.close();
        } catch (JobFailure thrown) {
            note(thrown);
        }
    }

    private void note(RuntimeException thrown) {
        String reason = JobFailure.from(thrown).cause().reason();
        failure = failure == null
                ? new Failure(null, reason, null)
                : new Failure(failure.component(), failure.message() + "\n" + reason, failure.source());
    }

    private RunEvent event(Status status) {
        Failure masked = failure == null
                ? null
                : new Failure(failure.component(), graph.masker().mask(failure.message()), failure.source());
        return new RunEvent(
                status,
                (System.nanoTime() - started) / 1e9,
                execution.flows(),
                execution.components(
                        status != Status.RUNNING, masked == null ? null : masked.component(), graph.masker()::mask),
                masked);
    }
}
