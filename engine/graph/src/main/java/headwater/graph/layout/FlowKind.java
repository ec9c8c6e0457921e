package headwater.graph.layout;

import org.jspecify.annotations.Nullable;

/** How the partitions at one end of a flow are joined to those at the other. */
public enum FlowKind {
    /** Each partition feeds the one with its own number. */
    STRAIGHT,
    /** A serial partition component feeds every partition. */
    FAN_OUT,
    /** Every partition feeds a serial component. */
    FAN_IN,
    /** Every partition of a partition component feeds every partition. */
    ALL_TO_ALL;

    /**
     * The kind of a flow; null if no flow can join these ends.
     *
     * @param isPartitioning whether it leaves the port on which a partition component shares out records
     * @param takesSeveral whether the port at which it ends takes several flows
     */
    public static @Nullable FlowKind between(Layout from, Layout to, boolean isPartitioning, boolean takesSeveral) {
        if (isPartitioning && !to.isSerial()) {
            return from.isSerial() ? FAN_OUT : ALL_TO_ALL;
        }
        if (from.partitions() == to.partitions()) {
            return STRAIGHT;
        }
        return to.isSerial() && (isPartitioning || takesSeveral) ? FAN_IN : null;
    }
}
