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
    /** The ports of its box that carry the same records, itself included. The first is the one the others refer to. */
    List<Plug> family = new ArrayList<>(List.of(this));
    /** Whether some flow names it, even one that is wrong at its other end. */
    boolean isNamed;

    @Nullable
    Type format;
    /** Set without a format where the format at that port is invalid, which needs no second report. */
    @Nullable
    Endpoint origin;

    /** Its flows, times their partitions if it shares out records; 0 while that cannot be worked out. */
    int outputs;

    /** A flow whose ends both exist, with its position in the graph's flows. */
    record Wire(int index, Plug from, Plug to) {
        /** Whether each partition at its far end is an output of a partition component. */
        boolean isPartitioning() {
            return from.box.shape.declaration().partitionsOn(from.declared);
        }

        Subject subject() {
            return to.subject().flow(index);
        }
    }

    Plug(Box box, String name, Port declared) {
        this.box = box;
        endpoint = new Endpoint(box.label, name);
        this.declared = declared;
    }

    Subject subject() {
        return Subject.component(endpoint.component()).port(endpoint.port());
    }

    CheckedPort checked() {
        List<Integer> flows = new ArrayList<>();
        for (Wire wire : wires) {
            flows.add(wire.index());
        }
        return new CheckedPort(endpoint.port(), declared, format, origin, List.copyOf(flows));
    }
}
