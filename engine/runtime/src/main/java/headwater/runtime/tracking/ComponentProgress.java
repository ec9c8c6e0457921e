package headwater.runtime.tracking;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a component has done so far.
 *
 * @param recordsOut records sent on connected ports, other than rejects and their messages
 * @param tallies counts of its own, by the words that follow each in the closing summary
 * @param fraction how much of its input a reader has read, from 0 to 1, where that is known
 * @param waitsFor what holds it up, such as the endpoint of a flow that has nothing for it
 * @param partitions the same for each of them; empty if it is serial
 */
public record ComponentProgress(
        String name,
        State state,
        long recordsIn,
        long recordsOut,
        long rejects,
        Map<String, Long> tallies,
        double cpuSeconds,
        long spilledBytes,
        @Nullable Double fraction,
        @Nullable String waitsFor,
        List<ComponentProgress> partitions) {

    public enum State {
        WAITING,
        RUNNING,
        DONE,
        FAILED,
        /** Stopped because the job was cancelled or another component failed. */
        STOPPED
    }
}
