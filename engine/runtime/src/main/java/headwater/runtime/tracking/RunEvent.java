package headwater.runtime.tracking;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a job at one moment: a progress event while it is {@link Status#RUNNING}, else the finish event.
 *
 * @param phase the one that is running, or was last; null if the graph has only one
 * @param messages in the finish event, what the job has said on the way
 * @param failure why the job failed, when it did
 */
public record RunEvent(
        Status status,
        double seconds,
        List<FlowCount> flows,
        List<ComponentProgress> components,
        @Nullable Failure failure,
        @Nullable String phase,
        List<String> messages,
        @Nullable Detail detail) {
    public RunEvent(
            Status status,
            double seconds,
            List<FlowCount> flows,
            List<ComponentProgress> components,
            @Nullable Failure failure,
            @Nullable String phase,
            List<String> messages) {
        this(status, seconds, flows, components, failure, phase, messages, null);
    }

    public RunEvent(
            Status status,
            double seconds,
            List<FlowCount> flows,
            List<ComponentProgress> components,
            @Nullable Failure failure) {
        this(status, seconds, flows, components, failure, null, List.of());
    }

    public enum Status {
        RUNNING,
        OK,
        FAILED,
        CANCELLED
    }

    public RunEvent with(@Nullable Detail newDetail) {
        return new RunEvent(status, seconds, flows, components, failure, phase, messages, newDetail);
    }

    public boolean isFinish() {
        return status != Status.RUNNING;
    }
}
