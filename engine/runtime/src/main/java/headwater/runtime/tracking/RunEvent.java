package headwater.runtime.tracking;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a job at one moment: a progress event while it is {@link Status#RUNNING}, else the finish event.
 *
 * @param failure why the job failed, when it did
 */
public record RunEvent(
        Status status,
        double seconds,
        List<FlowCount> flows,
        List<ComponentProgress> components,
        @Nullable Failure failure) {

    public enum Status {
        RUNNING,
        OK,
        FAILED,
        CANCELLED
    }

    public boolean isFinish() {
        return status != Status.RUNNING;
    }
}
