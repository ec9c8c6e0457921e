package headwater.runtime.schedule;

import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.ComponentProgress.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sums up what the partitions of a component have done. Called under the scheduler's lock. */
final class Progress {
    private Progress() {}

    static ComponentProgress of(List<Node> partitions, boolean ended, boolean failed, UnaryOperator<String> mask) {
        long recordsIn = 0;
        long recordsOut = 0;
        long rejects = 0;
        long busyNanos = 0;
        long spilledBytes = 0;
        double fraction = 0;
        boolean done = true;
        String waitsFor = null;
        Map<String, Long> tallies = new TreeMap<>();
        for (Node node : partitions) {
            for (Link link : node.inputs) {
                recordsIn += link.records.get();
            }
            recordsOut += recordsOut(node);
            rejects += node.rejects.count();
            busyNanos += node.busyNanos.get();
            spilledBytes += node.spillArea.spilledBytes();
            fraction += Math.min(1, node.fraction.sum()) / partitions.size();
            for (Map.Entry<String, Long> tally : node.tallies.entrySet()) {
                tallies.merge(tally.getKey(), tally.getValue(), Long::sum);
            }
            done &= node.pipeline().isDone();
            if (waitsFor == null && !ended && !node.pipeline().isDone()) {
                waitsFor = waitsFor(node, mask);
            }
        }
        List<ComponentProgress> each = new ArrayList<>();
        for (int index = 0; partitions.size() > 1 && index < partitions.size(); index++) {
            each.add(of(List.of(partitions.get(index)), ended, false, mask));
        }
        State state;
        if (failed) {
            state = State.FAILED;
        } else if (done) {
            state = State.DONE;
        } else if (ended) {
            state = State.STOPPED;
        } else {
            state = recordsIn > 0 || partitions.get(0).inputs.isEmpty() ? State.RUNNING : State.WAITING;
        }
        return new ComponentProgress(
                partitions.get(0).name,
                state,
                recordsIn,
                recordsOut,
                rejects,
                tallies,
                busyNanos / 1e9,
                spilledBytes,
                fraction > 0 ? Double.valueOf(Math.min(1, fraction)) : null,
                waitsFor,
                each);
    }

    private static long recordsOut(Node node) {
        long records = 0;
        for (Node.Port port : node.outputs.values()) {
            for (Link link : port.links()) {
                records += link.role == Link.Role.DATA || link.role == Link.Role.SHARE ? link.records.get() : 0;
            }
        }
        return records;
    }

    private static @Nullable String waitsFor(Node node, UnaryOperator<String> mask) {
        String outside = node.outsideWait;
        if (outside != null) {
            return mask.apply(outside);
        }
        Pipeline pipeline = node.pipeline();
        FlowQueue full = pipeline.fullExit();
        if (full != null) {
            return "room in " + full.link().flow.to;
        }
        if (pipeline.awaited() != null || pipeline.head.outsideWait != null) {
            for (Link link : node.inputs) {
                if (link.queue == null || link.queue.isAwaited()) {
                    return "records from " + link.flow.from;
                }
            }
        }
        return null;
    }
}
