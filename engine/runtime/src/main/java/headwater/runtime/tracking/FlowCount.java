package headwater.runtime.tracking;

import java.util.List;

/**
 * What has passed along a flow.
 *
 * @param from the endpoint as the graph file spells it, such as {@code Orders.read}
 * @param partitions the records in each partition
 * @param partitionBytes the bytes in each; empty for a serial flow, and where they were not counted
 */
public record FlowCount(
        String from, String to, long records, long bytes, List<Long> partitions, List<Long> partitionBytes) {}
