package headwater.runtime.schedule;

import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.ComponentProgress.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Sums up what the partitions of a component have done. Called under the scheduler's lock. */
final class Progress {
    private Progress() {}

    static ComponentProgress of(List<Node> partitions, boolean ended, boolean failed, UnaryOperator<String> mask) {
        List<ComponentProgress> each = new ArrayList<>();
        for (Node node : partitions) {
            each.add(of(node, ended, mask));
        }
        return ComponentProgress.sum(each, ended, failed);
    }

    private static ComponentProgress of(Node node, boolean ended, UnaryOperator<String> mask) {
        long recordsIn = 0;
        for (Link link : node.inputs) {
            recordsIn += link.records.get();
        }
        boolean done = node.pipeline().isDone();
        double fraction = node.fraction.sum();
        return new ComponentProgress(
                node.name,
                State.of(done, ended, recordsIn > 0 || node.inputs.isEmpty()),
                recordsIn,
                recordsOut(node),
                node.rejects.count(),
                node.tallies(),
                node.busyNanos.get() / 1e9,
                node.spillArea.spilledBytes(),
                fraction > 0 ? Double.valueOf(Math.min(1, fraction)) : null,
                done || ended ? null : waitsFor(node, mask),
                List.of());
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
