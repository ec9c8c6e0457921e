package headwater.runtime.tracking;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
        List<ComponentProgress> partitions)
        implements Serializable {

    public enum State {
        WAITING,
        RUNNING,
        DONE,
        FAILED,
        /** Stopped because the job was cancelled or another component failed. */
        STOPPED;

        /** For a component that has not failed, in a run that may have {@code ended}. */
        public static State of(boolean done, boolean ended, boolean hasStarted) {
            return done ? DONE : ended ? STOPPED : hasStarted ? RUNNING : WAITING;
        }
    }

    /** For one that has done nothing. */
    public static ComponentProgress idle(String name, State state, @Nullable String waitsFor) {
        return new ComponentProgress(name, state, 0, 0, 0, Map.of(), 0, 0, null, waitsFor, List.of());
    }

    /**
     * What a component's partitions have done together.
     *
     * @param ended whether the run has
     */
    public static ComponentProgress sum(List<ComponentProgress> partitions, boolean ended, boolean failed) {
        long recordsIn = 0;
        long recordsOut = 0;
        long rejects = 0;
        double cpuSeconds = 0;
        long spilledBytes = 0;
        double fraction = 0;
        boolean done = true;
        boolean hasStarted = false;
        String waitsFor = null;
        Map<String, Long> tallies = new TreeMap<>();
        for (ComponentProgress each : partitions) {
            recordsIn += each.recordsIn;
            recordsOut += each.recordsOut;
            rejects += each.rejects;
            cpuSeconds += each.cpuSeconds;
            spilledBytes += each.spilledBytes;
            fraction += each.fraction == null ? 0 : each.fraction / partitions.size();
            done &= each.state == State.DONE;
            hasStarted |= each.state == State.RUNNING || each.recordsIn > 0 || each.recordsOut > 0;
            waitsFor = waitsFor == null && !ended ? each.waitsFor : waitsFor;
            for (Map.Entry<String, Long> tally : each.tallies.entrySet()) {
                tallies.merge(tally.getKey(), tally.getValue(), Long::sum);
            }
        }
        return new ComponentProgress(
                partitions.get(0).name,
                failed ? State.FAILED : State.of(done, ended, hasStarted),
                recordsIn,
                recordsOut,
                rejects,
                tallies,
                cpuSeconds,
                spilledBytes,
                fraction > 0 ? Double.valueOf(Math.min(1, fraction)) : null,
                waitsFor,
                partitions.size() > 1 ? List.copyOf(partitions) : List.of());
    }
}
