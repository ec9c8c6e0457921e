package headwater.runtime.tracking;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * What has passed along a flow.
 *
 * @param from the endpoint as the graph file spells it, such as {@code Orders.read}
 * @param partitions the records in each partition
 * @param partitionBytes the bytes in each; empty for a serial flow, and where they were not counted
 */
public record FlowCount(
        String from, String to, long records, long bytes, List<Long> partitions, List<Long> partitionBytes)
        implements Serializable {
    /** With what other tasks have counted of the same flow. */
    public FlowCount plus(FlowCount other) {
        return new FlowCount(
                from,
                to,
                records + other.records,
                bytes + other.bytes,
                plus(partitions, other.partitions),
                plus(partitionBytes, other.partitionBytes));
    }

    private static List<Long> plus(List<Long> counts, List<Long> others) {
        List<Long> sums = new ArrayList<>();
        for (int partition = 0; partition < counts.size(); partition++) {
            sums.add(counts.get(partition) + others.get(partition));
        }
        return sums;
    }
}
