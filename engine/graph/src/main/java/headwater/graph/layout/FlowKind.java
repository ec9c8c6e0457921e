package headwater.graph.layout;

import org.jspecify.annotations.Nullable;

/** How the partitions at one end of a flow are joined to those at the other. */
public enum FlowKind {
    /** Each partition feeds the one with its own number. */
    STRAIGHT,
    /** A serial partition component, or a serial source of splitters, feeds every partition. */
    FAN_OUT,
    /** Every partition feeds a serial component. */
    FAN_IN,
    /** Every partition of a partition component feeds every partition. */
    ALL_TO_ALL;

    /**
     * The kind of a flow; null if no flow can join these ends.
     *
     * @param reachesAll whether each partition at its start feeds all those at its end
     * @param takesSeveral whether the port at which it ends takes several flows
     */
    public static @Nullable FlowKind between(Layout from, Layout to, boolean reachesAll, boolean takesSeveral) {
        if (reachesAll && !to.isSerial()) {
            return from.isSerial() ? FAN_OUT : ALL_TO_ALL;
        }
        if (from.partitions() == to.partitions()) {
            return STRAIGHT;
        }
        return to.isSerial() && (reachesAll || takesSeveral) ? FAN_IN : null;
    }
}
