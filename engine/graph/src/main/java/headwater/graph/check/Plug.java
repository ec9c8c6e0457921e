package headwater.graph.check;

import headwater.dml.type.Type;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One port of one box while the graph is being wired. */
final class Plug {
    final Box box;
    final Endpoint endpoint;
    final Port declared;
    final List<Wire> wires = new ArrayList<>();

    /** The positions in the graph's own flows of those that were drawn to it. */
    final List<Integer> drawn = new ArrayList<>();

    /** The ports of its box that carry the same records, itself included. The first is the one the others refer to. */
    List<Plug> family = new ArrayList<>(List.of(this));

    /** The outermost port that stands for it, which is the one that the user sees. */
    Subject subject;

    /** Whether some flow names it, even one that is wrong at its other end. */
    boolean isNamed;

    /** Whether it is a port of the whole graph, which is being checked apart from any that uses it. */
    boolean isOpen;

    /** Whether one of its flows is wrong at the other end, from which a format might have come. */
    boolean facesFault;

    /** Whether a flow of its own has gone with a disabled component. */
    boolean hasLostFlows;

    /** The format that such a component would have given it. */
    @Nullable
    Type lostFormat;

    @Nullable
    Type format;

    /** Set without a format where the format at that port is invalid, which needs no second report. */
    @Nullable
    Endpoint origin;

    /** Its flows, times their partitions if it shares out records; 0 while that cannot be worked out. */
    int outputs;

    /**
     * A flow whose ends both exist. Two between the same ports are still two.
     *
     * @param links what was written for it: one flow, or several that disabled components have joined
     * @param bypassed those components
     */
    record Wire(Plug from, Plug to, List<Outline.Link> links, List<Box> bypassed) {
        @Override
        public boolean equals(Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }

        /** Whether each partition at its far end is an output of a partition component. */
        boolean isPartitioning() {
            return from.box.shape.declaration().partitionsOn(from.declared);
        }

        /** Whether a serial source is copied to each partition at its far end, so that neither end's layout binds. */
        boolean isCopying() {
            return !isPartitioning() && to.box.shape.declaration().needsAllOn(to.declared);
        }

        Subject subject() {
            return to.subject.flow(links.get(links.size() - 1).index());
        }
    }

    Plug(Box box, String name, Port declared) {
        this.box = box;
        this.declared = declared;
        endpoint = new Endpoint(box.label, name);
        subject = box.subject.port(name);
    }

    /** Whether it needs a flow and has none. A file that transforms search need not send its records anywhere. */
    boolean lacksFlow() {
        return !isNamed && !isOpen && !declared.isOptional() && (declared.isInput() || !box.isLookup());
    }

    /** As a port with this name and declaration: itself, or one that stands for it. */
    CheckedPort checked(String name, Port as) {
        return new CheckedPort(name, as, format, origin, List.copyOf(drawn));
    }
}
