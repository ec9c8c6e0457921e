package headwater.graph.check;

import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.check.Plug.Wire;
import headwater.graph.model.Endpoint;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Carries record formats along flows and through components that keep records unchanged. A port takes the format from
 * upstream where there is one, so a mismatch shows on the flow into the port that disagrees.
 */
final class Propagation {
    private final List<Problem> problems;
    private final Deque<Wire> downstream = new ArrayDeque<>();
    private final Deque<Wire> upstream = new ArrayDeque<>();

    private Propagation(List<Problem> problems) {
        this.problems = problems;
    }

    static void run(Collection<Box> boxes, Outline outline, Wiring wiring, List<Problem> problems) {
        Propagation propagation = new Propagation(problems);
        for (Box box : boxes) {
            propagation.seed(box, wiring.plugs(box.label).values());
        }
        for (Outline.Part holder : outline.holders) {
            propagation.seedInside(holder, wiring);
        }
        propagation.spread();
        for (Box box : boxes) {
            propagation.seedDefaults(box, wiring.plugs(box.label).values());
        }
        for (Wire wire : wiring.wires()) {
            propagation.compare(wire.from(), wire.to(), wire.subject());
        }
        for (Box box : outline.ports.isEmpty() ? boxes : List.<Box>of()) {
            propagation.reportMissing(box, wiring.plugs(box.label).values());
        }
    }

    private void seed(Box box, Collection<Plug> plugs) {
        for (Plug plug : plugs) {
            Optional<Type> own = box.formats.get(plug.endpoint.port());
            if (own != null) {
                if (plug.origin == null) {
                    give(plug, own.orElse(null), plug.endpoint);
                } else {
                    plug.format = own.orElse(null);
                    plug.origin = plug.endpoint;
                    compare(plug.family.get(0), plug, plug.subject);
                }
            }
        }
    }

    /** A format on a subgraph's port goes to the port that it stands for. */
    private void seedInside(Outline.Part holder, Wiring wiring) {
        for (Map.Entry<String, Optional<Type>> own : holder.box().formats.entrySet()) {
            Plug plug = wiring.plug(Objects.requireNonNull(
                    Objects.requireNonNull(holder.sockets()).get(own.getKey())));
            Plug outer = new Plug(holder.box(), own.getKey(), plug.declared);
            outer.format = own.getValue().orElse(null);
            outer.origin = outer.endpoint;
            if (plug.origin == null) {
                give(plug, outer.format, outer.endpoint);
            } else {
                compare(plug, outer, outer.subject);
            }
        }
    }

    private void seedDefaults(Box box, Collection<Plug> plugs) {
        for (Plug plug : plugs) {
            Type fallback = plug.lostFormat == null ? box.defaultFormats.get(plug.endpoint.port()) : plug.lostFormat;
            if ((fallback != null || plug.facesFault) && plug.origin == null) {
                give(plug, fallback, plug.endpoint);
                spread();
            }
        }
    }

    private void spread() {
        while (!downstream.isEmpty() || !upstream.isEmpty()) {
            boolean isDownstream = !downstream.isEmpty();
            Wire wire = (isDownstream ? downstream : upstream).remove();
            Plug known = isDownstream ? wire.from() : wire.to();
            Plug other = isDownstream ? wire.to() : wire.from();
            if (other.origin == null) {
                give(other, known.format, Objects.requireNonNull(known.origin));
            }
        }
    }

    private void give(Plug plug, @Nullable Type format, Endpoint origin) {
        for (Plug relative : plug.family) {
            relative.format = format;
            relative.origin = origin;
            (relative.declared.isInput() ? upstream : downstream).addAll(relative.wires);
        }
    }

    private void compare(Plug one, Plug other, Subject subject) {
        if (one.format != null && other.format != null) {
            Optional<String> difference = Types.difference(one.format, other.format);
            if (difference.isPresent()) {
                problems.add(subject.error(
                        "the formats set on " + one.origin + " and " + other.origin + " differ: " + difference.get()));
            }
        }
    }

    /** One cue serves a family of ports. An unconnected port has a cue already, but a reader's format is its own. */
    private void reportMissing(Box box, Collection<Plug> plugs) {
        for (Plug plug : plugs) {
            boolean isReader = box.shape.declaration().isDataset() && !plug.declared.isInput();
            boolean isUsed = isReader || plug.hasLostFlows || !plug.wires.isEmpty();
            if (plug.origin == null && plug.family.get(0) == plug && isUsed) {
                problems.add(plug.subject.toDo("it needs a record format"));
            }
        }
    }
}
