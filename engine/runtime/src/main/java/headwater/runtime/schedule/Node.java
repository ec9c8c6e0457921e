package headwater.runtime.schedule;

import static java.util.Objects.requireNonNull;

import headwater.runtime.memory.SpillArea;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Script;
import headwater.runtime.operator.Threshold;
import headwater.runtime.operator.Witness;
import headwater.runtime.tracking.Evidence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.DoubleAdder;
import org.jspecify.annotations.Nullable;

/** One partition of a running component: its ports, its script and its counts. */
public final class Node {
    public Witness witness = Witness.NONE;

    /** Whether each of a port's flows is read to its end before the next, and not as its batches come. */
    public boolean readsInTurn;

    final String name;
    final int partition;
    final int partitions;
    final Meeting meeting;
    final Evidence evidence;
    final SpillArea spillArea;
    final Steps steps = new Steps(this);
    final RejectLedger rejects = new RejectLedger(this);
    final List<Link> inputs = new ArrayList<>();
    final Map<String, Port> outputs = new LinkedHashMap<>();
    private final Map<String, BitSet> slotsRead = new HashMap<>();
    private final Map<String, BitSet> slotsLeft = new ConcurrentHashMap<>();
    final AtomicLong busyNanos = new AtomicLong();
    final DoubleAdder fraction = new DoubleAdder();
    final Map<String, Long> tallies = new ConcurrentHashMap<>();
    /** The settled records or lines that came before the batch in hand, where batches cannot know it themselves. */
    long position;

    volatile @Nullable String outsideWait;

    /** The one that it heads, or is fused into. */
    @Nullable
    Pipeline pipeline;

    /** Whether the other nodes wait until it is done. */
    boolean goesFirst;

    /** An output port, and the flows that leave it. */
    record Port(String name, int slots, List<Link> links) {
        Port only(int link) {
            return new Port(name, slots, List.of(links.get(link)));
        }

        boolean isConnected() {
            return !links.isEmpty();
        }
    }

    /** The meeting is the same for all the component's partitions. */
    public Node(String name, int partition, int partitions, Meeting meeting, SpillArea spillArea, Evidence evidence) {
        this.evidence = evidence;
        this.name = name;
        this.partition = partition;
        this.partitions = partitions;
        this.meeting = meeting;
        this.spillArea = spillArea;
    }

    public Script script() {
        return steps;
    }

    public void tolerate(Threshold threshold) {
        rejects.tolerate(threshold);
    }

    public void addOutput(String port, int slots) {
        outputs.put(port, new Port(port, slots, new ArrayList<>()));
    }

    public void tally(String what, long count) {
        tallies.merge(what, count, Long::sum);
    }

    public Map<String, Long> tallies() {
        return new TreeMap<>(tallies);
    }

    public void goFirst() {
        goesFirst = true;
    }

    /** Passes an event from DML to the witness, in its place among the effects of the work in hand. */
    public void log(String type, String text) {
        if (witness.keepsLog()) {
            Morsel.whenInOrder(this, () -> witness.logged(type, text));
        }
    }

    public int flows(String port) {
        return (outputs.containsKey(port) ? port(port).links() : links(Input.of(port))).size();
    }

    /** Has each batch sent to the port go to one of its links, and not to all. */
    public void balance(String port) {
        Balance balance = new Balance(port(port).links());
        for (Link link : port(port).links()) {
            link.balance = balance;
        }
    }

    public void readsOnly(String port, BitSet slots) {
        slotsRead.put(port, slots);
    }

    /** The slots that the port's flows need: all of them, if a log at either end shows the records. */
    public BitSet narrow(String port) {
        BitSet needed = new BitSet();
        for (Link link : port(port).links()) {
            BitSet read = link.to.slotsRead.get(link.toPort);
            if (read == null || witness.keepsLog() || link.to.witness.keepsLog()) {
                needed.set(0, link.slots);
            } else {
                needed.or(read);
            }
        }
        for (Link link : port(port).links()) {
            if (needed.cardinality() < link.slots) {
                link.to.slotsLeft.put(link.toPort, requireNonNull(link.to.slotsRead.get(link.toPort)));
            }
        }
        return needed;
    }

    public @Nullable BitSet narrowed(String port) {
        return slotsLeft.get(port);
    }

    public void countOmitted(String port, long bytes) {
        for (Link link : port(port).links()) {
            link.count(0, bytes);
        }
    }

    Pipeline pipeline() {
        return Objects.requireNonNull(pipeline);
    }

    Port port(String port) {
        Port found = outputs.get(port);
        if (found == null) {
            throw new IllegalArgumentException(name + " has no output port " + port);
        }
        return found;
    }

    Inlet inlet(Input input) {
        return new Inlet(links(input), readsInTurn);
    }

    private List<Link> links(Input input) {
        List<Link> links = new ArrayList<>();
        for (Link link : inputs) {
            if (link.toPort.equals(input.port())) {
                links.add(link);
            }
        }
        return input.flow() == Input.EVERY_FLOW ? links : List.of(links.get(input.flow()));
    }
}
