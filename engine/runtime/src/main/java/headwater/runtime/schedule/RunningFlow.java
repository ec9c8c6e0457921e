package headwater.runtime.schedule;

import headwater.graph.model.Flow;
import headwater.runtime.tracking.FlowCount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A flow of the graph, as the links between the partitions at its ends. */
public final class RunningFlow {
    final End from;
    final End to;
    final Link.Role role;

    private final List<Flow> aliases;
    private final List<Link> links = new ArrayList<>();

    /** @param endpoint as the graph file spells it */
    public record End(List<Node> partitions, String port, String endpoint) {}

    /**
     * Joins the ends: each partition to its own number, or else to all. A port's links count in the order in which their
     * flows were made, and then by partition.
     */
    public RunningFlow(End from, End to, Link.Role role, boolean isStraight, List<Flow> aliases) {
        this.aliases = aliases;
        this.from = from;
        this.to = to;
        this.role = role;
        for (Node source : from.partitions()) {
            for (Node target : isStraight ? List.of(to.partitions().get(source.partition)) : to.partitions()) {
                Link link = new Link(this, source, target);
                source.port(from.port()).links().add(link);
                target.inputs.add(link);
                links.add(link);
            }
        }
    }

    /** Its count, under each name that it has. */
    void countInto(List<FlowCount> counts) {
        FlowCount own = count();
        counts.add(own);
        for (Flow alias : aliases) {
            counts.add(new FlowCount(
                    alias.from().toString(), alias.to().toString(), own.records(), own.bytes(), own.partitions()));
        }
    }

    /** Counts by the partition that records reach or, if they all reach one, by the partition that they left. */
    private FlowCount count() {
        boolean bySource = to.partitions().size() == 1;
        Long[] partitions = new Long[(bySource ? from : to).partitions().size()];
        Arrays.fill(partitions, 0L);
        long records = 0;
        long bytes = 0;
        for (Link link : links) {
            long passed = link.records.get();
            partitions[(bySource ? link.from : link.to).partition] += passed;
            records += passed;
            bytes += link.bytes.get();
        }
        return new FlowCount(from.endpoint(), to.endpoint(), records, bytes, List.of(partitions));
    }
}
