package headwater.runtime.schedule;

import headwater.runtime.tracking.FlowCount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A flow of the graph, as the links between the partitions at its ends. */
public final class RunningFlow {
    final String from;
    final String to;
    final Link.Role role;

    final int partitions;
    private final List<Link> links = new ArrayList<>();

    /** Takes the endpoints as the graph file spells them. */
    public RunningFlow(String from, String to, Link.Role role, int partitions) {
        this.from = from;
        this.to = to;
        this.role = role;
        this.partitions = partitions;
    }

    /** A port's links are numbered in the order of these calls. */
    public void connect(Node source, String fromPort, Node target, String toPort, int countedPartition) {
        Link link = new Link(this, source, fromPort, target, toPort, countedPartition);
        source.port(fromPort).links().add(link);
        target.inputs.add(link);
        links.add(link);
    }

    public FlowCount count() {
        Long[] shares = new Long[partitions];
        Arrays.fill(shares, 0L);
        Long[] sizes = shares.clone();
        long records = 0;
        long bytes = 0;
        for (Link link : links) {
            long passed = link.records.get();
            shares[link.counted] += passed;
            records += passed;
            long size = link.bytes.get();
            sizes[link.counted] += size;
            bytes += size;
        }
        return new FlowCount(from, to, records, bytes, List.of(shares), partitions > 1 ? List.of(sizes) : List.of());
    }
}
