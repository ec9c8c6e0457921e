package headwater.graph.check;

import headwater.graph.check.Plug.Wire;
import headwater.graph.component.Kind;
import headwater.graph.resolved.Phase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Gives every box its phase: the one that it names, or else the highest upstream. */
final class Phases {
    static final Kind NUMBER = new Kind.WholeNumber(0, 9999);

    /** A step is a phase's number times this, plus the number of components' own checkpoints passed within it. */
    private static final long PARTS = 1 << 20;

    private static final int MAXIMUM_PASSES = 100;

    private final Outline outline;
    private final Wiring wiring;
    private final Map<String, Outline.Part> holders = new HashMap<>();

    /** By label. */
    private final Map<String, Long> steps = new HashMap<>();

    /** The steps that have components, and whether each ends in a checkpoint. */
    private final NavigableMap<Long, Boolean> running = new TreeMap<>();

    private final Map<Long, Integer> indexes = new HashMap<>();

    /** @param order each box after all that feed it */
    Phases(List<Box> order, Outline outline, Wiring wiring, List<Integer> checkpoints, List<Problem> problems) {
        this.outline = outline;
        this.wiring = wiring;
        for (Outline.Part holder : outline.holders) {
            holders.put(holder.box().label, holder);
        }
        // A subgraph's phase follows all that feed it, of which some may come after the first box inside it.
        boolean hasChanged = place(order) && !holders.isEmpty();
        for (int pass = 0; hasChanged && pass < MAXIMUM_PASSES; pass++) {
            hasChanged = place(order);
        }
        if (hasChanged && !wiring.hasCycle()) {
            problems.add(Subject.GRAPH.error("a subgraph with phases inside feeds itself; give its box a phase"));
        }
        for (Box box : order) {
            running.merge(step(box), box.shape.declaration().checkpointsOutput(), Boolean::logicalOr);
            refuseEarlier(box, wiring.into(box), problems);
        }
        addCheckpoints(checkpoints, 0);
        for (Outline.Part holder : outline.holders) {
            refuseEarlier(holder.box(), into(holder), problems);
            addCheckpoints(holder.checkpoints(), numberOf(holder.box()));
        }
        for (long step : running.keySet()) {
            indexes.put(step, indexes.size());
        }
    }

    /** The phase as the user counts it. */
    int numberOf(Box box) {
        Outline.Part holder = holders.get(box.label);
        return (int) (holder == null ? step(box) / PARTS : number(box, into(holder)));
    }

    /** Its place among those that run. */
    int indexOf(Box box) {
        return indexes.getOrDefault(step(box), 0);
    }

    List<Phase> inRunningOrder() {
        List<Phase> phases = new ArrayList<>();
        for (Map.Entry<Long, Boolean> entry : running.entrySet()) {
            long step = entry.getKey();
            phases.add(new Phase(step / PARTS + (step % PARTS == 0 ? "" : "." + step % PARTS), entry.getValue()));
        }
        return phases.isEmpty() ? List.of(new Phase("0", false)) : List.copyOf(phases);
    }

    private boolean place(List<Box> order) {
        boolean hasChanged = false;
        for (Box box : order) {
            List<Wire> feeds = wiring.into(box);
            long number = number(box, feeds);
            long step = number * PARTS;
            for (Wire wire : feeds) {
                Box source = wire.from().box;
                if (step(source) / PARTS == number) {
                    boolean waits = source.shape.declaration().checkpointsOutput()
                            && !wire.from().declared.isOptional();
                    step = Math.max(step, step(source) + (waits ? 1 : 0));
                }
            }
            hasChanged |= step != step(box);
            steps.put(box.label, step);
        }
        return hasChanged;
    }

    private long number(Box box, List<Wire> feeds) {
        Outline.Part parent = holders.get(outline.parents.get(box.label));
        long number = parent == null ? 0 : numberOf(parent.box());
        if (box.phase != null) {
            return number + box.phase;
        }
        for (Wire wire : feeds) {
            number = Math.max(number, step(wire.from().box) / PARTS);
            for (Box bypassed : wire.bypassed()) {
                number = Math.max(number, isInside(bypassed, box) ? 0 : named(bypassed));
            }
        }
        return number;
    }

    /** The phase that a disabled box and those around it name, which still holds back what it would have fed. */
    private long named(Box box) {
        Outline.Part parent = holders.get(outline.parents.get(box.label));
        return (box.phase == null ? 0 : box.phase) + (parent == null ? 0 : named(parent.box()));
    }

    /** The flows that enter a holder from outside. */
    private List<Wire> into(Outline.Part holder) {
        List<Wire> feeds = new ArrayList<>();
        for (Outline.Socket socket : Objects.requireNonNull(holder.sockets()).values()) {
            for (Wire wire : socket.slot().declared().isInput() ? wiring.plug(socket).wires : List.<Wire>of()) {
                if (!isInside(wire.from().box, holder.box())) {
                    feeds.add(wire);
                }
            }
        }
        return feeds;
    }

    private boolean isInside(Box box, Box holder) {
        String label = outline.parents.get(box.label);
        while (label != null && !label.equals(holder.label)) {
            label = outline.parents.get(label);
        }
        return label != null;
    }

    private void refuseEarlier(Box box, List<Wire> feeds, List<Problem> problems) {
        for (Wire wire : box.phase == null ? List.<Wire>of() : feeds) {
            Box source = wire.from().box;
            if (numberOf(source) > numberOf(box)) {
                problems.add(box.subject
                        .parameter(Problem.PHASE)
                        .error("it is in phase " + numberOf(box) + ", but " + source.label + " feeds it from phase "
                                + numberOf(source) + ", which runs later"));
                return;
            }
        }
    }

    /** One on a phase that has no components goes to the phase before. */
    private void addCheckpoints(List<Integer> checkpoints, long first) {
        for (int phase : checkpoints) {
            Long step = running.lowerKey((first + phase + 1) * PARTS);
            if (step != null) {
                running.put(step, true);
            }
        }
    }

    private long step(Box box) {
        return steps.getOrDefault(box.label, 0L);
    }
}
