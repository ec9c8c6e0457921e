package headwater.runtime.schedule;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One partition's way to another along a flow. Its records wait in a queue, unless its two ends are fused and one simply
 * calls the other.
 */
public final class Link {
    final RunningFlow flow;
    final Node from;
    final Node to;
    final String toPort;
    final Role role;
    final int slots;
    /** The partition under which its records count. */
    final int counted;

    final AtomicLong records = new AtomicLong();
    final AtomicLong bytes = new AtomicLong();

    @Nullable
    FlowQueue queue;

    @Nullable
    Balance balance;

    public enum Role {
        DATA,
        /** One of the outputs among which a partition component shares records. */
        SHARE,
        REJECTS,
        /** Written where order is restored. */
        MESSAGES
    }

    Link(RunningFlow flow, Node from, String fromPort, Node to, String toPort, int counted) {
        this.flow = flow;
        this.from = from;
        this.to = to;
        this.toPort = toPort;
        this.counted = counted;
        role = flow.role;
        slots = from.port(fromPort).slots();
    }

    boolean canFuse() {
        return role == Role.DATA || role == Role.REJECTS;
    }

    FlowQueue queue() {
        if (queue == null) {
            throw new IllegalStateException("the flow to " + flow.to + " is fused");
        }
        return queue;
    }

    void count(long moreRecords, long moreBytes) {
        records.addAndGet(moreRecords);
        bytes.addAndGet(moreBytes);
    }
}
