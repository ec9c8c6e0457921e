package headwater.graph.check;

import headwater.graph.check.Plug.Wire;
import headwater.graph.component.Category;
import headwater.graph.component.Port;
import headwater.graph.component.SubgraphKind;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives a layout to every box that has none of its own, and a kind to every flow. A departition component, and one fed
 * by a partition component, looks downstream; every other looks upstream.
 */
final class Layouts {
    /** Stands for a layout that is unknown, such as one that comes from a faulty one. No real one is as large. */
    private static final Layout UNKNOWN = Layout.of(Integer.MAX_VALUE);

    private final List<Box> order;
    private final Wiring wiring;

    /** By label. */
    private final Map<String, Layout> known = new HashMap<>();

    private final Map<Wire, FlowKind> kinds = new HashMap<>();

    /** @param order each box after all that feed it */
    Layouts(List<Box> order, List<Outline.Part> holders, Wiring wiring, List<Problem> problems) {
        this.order = order;
        this.wiring = wiring;
        for (Box box : order) {
            takeOwn(box, box);
        }
        for (Outline.Part holder : holders) {
            for (Box box : holder.box().kind instanceof SubgraphKind ? holder.contents() : List.<Box>of()) {
                takeOwn(box, holder.box());
            }
        }
        for (Box box : order) {
            if (looksOutside(box)) {
                known.putIfAbsent(box.label, UNKNOWN);
            } else if (!looksDownstream(box) && wiring.into(box).isEmpty()) {
                known.putIfAbsent(box.label, Layout.SERIAL);
            }
        }
        boolean hasNews = true;
        while (hasNews) {
            hasNews = takeFromUpstream(false) || takeFromDownstream() || takeFromUpstream(true);
        }
        for (Box box : order) {
            known.putIfAbsent(box.label, Layout.SERIAL);
        }
        for (Wire wire : wiring.wires()) {
            classify(wire, problems);
        }
        for (Box box : order) {
            for (Plug plug : wiring.plugs(box.label).values()) {
                plug.outputs = plug.declared.isInput() ? 0 : countOutputs(plug);
            }
        }
    }

    /** Null while it cannot be worked out. */
    @Nullable
    Layout of(Box box) {
        Layout layout = known.get(box.label);
        return UNKNOWN.equals(layout) ? null : layout;
    }

    /** Null if the flow's ends do not suit each other. */
    @Nullable
    FlowKind of(Wire wire) {
        return kinds.get(wire);
    }

    /**
     * Where inputs disagree the fewest partitions win, since the others can then fan in.
     *
     * @param isLastResort whether a box fed by a partition component may take the layout of its other inputs
     */
    private boolean takeFromUpstream(boolean isLastResort) {
        int before = known.size();
        for (Box box : order) {
            boolean mayTake = isLastResort ? !isDeparting(box) : !looksDownstream(box);
            if (mayTake && !known.containsKey(box.label)) {
                Layout best = null;
                for (Wire wire : wiring.into(box)) {
                    if (!wire.isPartitioning() && !wire.isCopying()) {
                        best = better(best, known.get(wire.from().box.label), -1);
                    }
                }
                if (best != null) {
                    known.put(box.label, best);
                }
            }
        }
        return known.size() > before;
    }

    /** Looks through boxes that have no layout yet. Where outputs disagree the most partitions win. */
    private boolean takeFromDownstream() {
        int before = known.size();
        Map<String, Layout> wanted = new HashMap<>(known);
        for (int index = order.size() - 1; index >= 0; index--) {
            Box box = order.get(index);
            if (known.containsKey(box.label)) {
                continue;
            }
            boolean looksDownstream = looksDownstream(box);
            boolean looksPastPartitioning = looksDownstream && hasOnlyPartitionedInputs(box);
            Layout best = null;
            for (Wire wire : wiring.outOf(box)) {
                if (wire.isPartitioning() ? looksPastPartitioning : !wire.isCopying()) {
                    best = better(best, wanted.get(wire.to().box.label), 1);
                }
            }
            if (best != null) {
                wanted.put(box.label, best);
                if (looksDownstream) {
                    known.put(box.label, best);
                }
            }
        }
        return known.size() > before;
    }

    private static @Nullable Layout better(@Nullable Layout best, @Nullable Layout other, int direction) {
        if (best == null || other == null) {
            return best == null ? other : best;
        }
        if (best.equals(UNKNOWN) || other.equals(UNKNOWN)) {
            return UNKNOWN;
        }
        return (other.partitions() - best.partitions()) * direction > 0 ? other : best;
    }

    private void takeOwn(Box box, Box giver) {
        if (giver.hasFaultyLayout || giver.layout != null) {
            known.putIfAbsent(box.label, giver.hasFaultyLayout || giver.layout == null ? UNKNOWN : giver.layout);
        }
    }

    /** In a subgraph that is checked alone, whether its layout would come from the graph that uses it. */
    private boolean looksOutside(Box box) {
        boolean looks = false;
        for (Plug plug : wiring.plugs(box.label).values()) {
            looks |= plug.isOpen && (plug.declared.isInput() || looksDownstream(box));
        }
        return looks;
    }

    private boolean looksDownstream(Box box) {
        boolean looks = isDeparting(box);
        for (Wire wire : wiring.into(box)) {
            looks |= wire.isPartitioning();
        }
        return looks;
    }

    private boolean hasOnlyPartitionedInputs(Box box) {
        boolean hasOnly = true;
        for (Wire wire : wiring.into(box)) {
            hasOnly &= wire.isPartitioning();
        }
        return hasOnly;
    }

    private static boolean isDeparting(Box box) {
        return box.shape.declaration().category() == Category.DEPARTITION;
    }

    private void classify(Wire wire, List<Problem> problems) {
        Layout from = of(wire.from().box);
        Layout to = of(wire.to().box);
        if (from == null || to == null) {
            return;
        }
        FlowKind kind = FlowKind.between(
                from,
                to,
                wire.isPartitioning() || (wire.isCopying() && from.isSerial()),
                wire.to().declared.flows() != Port.Flows.ONE);
        if (kind != null) {
            kinds.put(wire, kind);
            return;
        }
        String cure = to.isSerial() ? "a Gather, Merge or Concatenate" : "a partition component or a Broadcast";
        problems.add(wire.subject()
                .error(wire.from().box.label + " is " + from + " but " + wire.to().box.label + " is " + to + "; put "
                        + cure + " between them, or give them the same layout"));
    }

    private int countOutputs(Plug plug) {
        int outputs = 0;
        for (Wire wire : plug.wires) {
            Layout target = wire.isPartitioning() ? of(wire.to().box) : Layout.SERIAL;
            if (target == null) {
                return 0;
            }
            outputs += target.partitions();
        }
        return outputs;
    }
}
