package headwater.runtime.tracking;

import java.util.List;

/**
 * What has passed along a flow.
 *
 * @param from the endpoint as the graph file spells it, such as {@code Orders.read}
 * @param partitions the records in each partition
 */
public record FlowCount(String from, String to, long records, long bytes, List<Long> partitions) {}
