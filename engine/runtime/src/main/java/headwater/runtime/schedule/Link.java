package headwater.runtime.schedule;

import headwater.runtime.tracking.FlowCount;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A running flow. Its records wait in a queue, unless its two ends are fused and one simply calls the other. */
public final class Link {
    final Node from;
    final Node to;
    final String toPort;
    final Role role;
    final String fromEndpoint;
    final String toEndpoint;
    final int slots;
    final AtomicLong records = new AtomicLong();
    final AtomicLong bytes = new AtomicLong();

    @Nullable
    FlowQueue queue;

    public enum Role {
        DATA,
        REJECTS,
        /** Written where order is restored, so never fused. */
        MESSAGES
    }

    /** One end of a flow; {@code endpoint} is how the graph file spells it. */
    public record End(Node node, String port, String endpoint) {}

    /** Adds a flow between two nodes. Flows on an ordered port count in the order of these calls. */
    public static Link connect(End from, End to, Role role) {
        Link link = new Link(from, to, role);
        from.node().port(from.port()).links().add(link);
        to.node().inputs.add(link);
        return link;
    }

    private Link(End from, End to, Role role) {
        this.from = from.node();
        this.to = to.node();
        this.role = role;
        toPort = to.port();
        fromEndpoint = from.endpoint();
        toEndpoint = to.endpoint();
        slots = from.node().port(from.port()).slots();
    }

    FlowQueue queue() {
        if (queue == null) {
            throw new IllegalStateException("the flow to " + toEndpoint + " is fused");
        }
        return queue;
    }

    void count(long moreRecords, long moreBytes) {
        records.addAndGet(moreRecords);
        bytes.addAndGet(moreBytes);
    }

    FlowCount snapshot() {
        long passed = records.get();
        return new FlowCount(fromEndpoint, toEndpoint, passed, bytes.get(), List.of(passed));
    }
}
