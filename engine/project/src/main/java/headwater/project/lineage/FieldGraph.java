package headwater.project.lineage;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Suggestions;
import headwater.dml.type.Type;
import headwater.graph.check.Circuit;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of one graph, and the steps between them. A box is studied when a path first reaches it. */
final class FieldGraph {
    private final Path file;
    private final Circuit circuit;
    private final Map<Endpoint, List<Circuit.Link>> links = new HashMap<>();
    private final Map<String, Transfer> transfers = new HashMap<>();
    private final IdentityHashMap<Type, List<String>> leaves = new IdentityHashMap<>();
    private final IdentityHashMap<Type, List<Map.Entry<String, String>>> computations = new IdentityHashMap<>();

    FieldGraph(Path file, Circuit circuit) {
        this.file = file;
        this.circuit = circuit;
        for (Circuit.Link link : circuit.links()) {
            Stream.of(link.from(), link.to())
                    .forEach(end -> links.computeIfAbsent(end, same -> new ArrayList<>())
                            .add(link));
        }
    }

    Path file() {
        return file;
    }

    Circuit circuit() {
        return circuit;
    }

    Circuit.Part part(String label) {
        return requireNonNull(circuit.parts().get(label));
    }

    /** The flows along which a field leaves its box in that direction. */
    List<Circuit.Link> linksFrom(FieldAt field, boolean downstream) {
        return links.getOrDefault(field.endpoint(), List.of()).stream()
                .filter(link -> (downstream ? link.from() : link.to()).equals(field.endpoint()))
                .toList();
    }

    /** The next fields inside its box, and in those that look its box up. */
    List<FieldAt> next(FieldAt field, boolean downstream) {
        boolean isLookedUp = downstream
                && field.port().equals(FieldAt.STORE)
                && part(field.component()).lookup() != null;
        return (isLookedUp ? circuit.parts().keySet() : Set.of(field.component()))
                .stream()
                        .flatMap(label -> transfer(label).next(field, downstream).stream())
                        .toList();
    }

    @Nullable
    String whyUnknown(FieldAt field, boolean downstream) {
        Circuit.Part part = part(field.component());
        Shape.Slot<Port> port = part.shape().ports().get(field.port());
        if (port != null
                && port.declared().isInput() != downstream
                && part.looseEnds().contains(field.port())) {
            return "its port " + field.port() + " has no flow that can be followed";
        }
        return transfer(field.component()).whyUnknown(field, downstream);
    }

    /**
     * Where a path starts: on the box's main outputs if they have the field, else on its inputs, else on any port.
     *
     * @param place a box, or one port as {@code BOX.PORT}
     */
    List<FieldAt> find(String place, String field, boolean downstream) throws Lineage.NoSuchField {
        List<Endpoint> ports = portsOf(place);
        Set<String> known = new TreeSet<>();
        List<Predicate<Port>> ranks = List.of(port -> port.side() == Port.Side.RIGHT, Port::isInput, port -> true);
        for (Predicate<Port> rank : ranks) {
            List<FieldAt> found = new ArrayList<>();
            for (Endpoint end : ports) {
                Shape shape = part(end.component()).shape();
                Shape.Slot<Port> slot = shape.portFor(end.port(), 0);
                Type format = part(end.component()).formats().get(end.port());
                if (format != null && rank.test(slot.declared())) {
                    known.addAll(leavesOf(format));
                    // A field that only passes through leaves by the box's other outputs too.
                    String shared = slot.declared().sharesFormatWith();
                    boolean passes = downstream
                            && ports.size() > 1
                            && shared != null
                            && !shape.declaration().isDataset();
                    String port = passes
                            ? shape.portFor(requireNonNull(shared), slot.number())
                                    .name()
                            : end.port();
                    boolean isKept = shape.declaration().isDataset()
                            && (slot.declared().side() != Port.Side.BOTTOM
                                    || slot.declared().flows() == Port.Flows.NONE);
                    for (String leaf : Leaves.named(format, field)) {
                        found.addAll(Stream.of(end.port(), port, isKept ? FieldAt.STORE : port)
                                .distinct()
                                .map(each -> new FieldAt(end.component(), each, leaf))
                                .toList());
                    }
                }
            }
            if (!found.isEmpty()) {
                return found;
            }
        }
        throw new Lineage.NoSuchField(
                known.isEmpty()
                        ? place + " has no record format yet"
                        : place + " has no field '" + field + "'" + Suggestions.hint(field, known));
    }

    private List<Endpoint> portsOf(String place) throws Lineage.NoSuchField {
        Map<String, Endpoint> ports = portsByName(place);
        Endpoint one = Endpoint.parse(place).orElse(null);
        if (!ports.isEmpty() || circuit.parts().containsKey(place)) {
            return List.copyOf(ports.values());
        }
        if (one != null) {
            Map<String, Endpoint> own = portsByName(one.component());
            Endpoint port = own.getOrDefault(one.port(), own.get(one.port() + 0));
            if (port != null) {
                return List.of(port);
            }
        }
        Set<String> labels = new TreeSet<>(circuit.parts().keySet());
        labels.addAll(circuit.innerPorts().keySet());
        throw new Lineage.NoSuchField(
                "no component that would run is named '" + place + "'" + Suggestions.hint(place, labels));
    }

    private Map<String, Endpoint> portsByName(String label) {
        Map<String, Endpoint> ports = new LinkedHashMap<>(circuit.innerPorts().getOrDefault(label, Map.of()));
        if (circuit.parts().containsKey(label)) {
            part(label).shape().ports().keySet().forEach(port -> ports.put(port, new Endpoint(label, port)));
        }
        ports.values().removeIf(end -> !circuit.parts().containsKey(end.component()));
        return ports;
    }

    private Transfer transfer(String label) {
        return transfers.computeIfAbsent(
                label, same -> new Transfer(circuit, part(label), this::leavesOf, this::computationsOf));
    }

    private List<String> leavesOf(Type format) {
        return leaves.computeIfAbsent(format, Leaves::of);
    }

    private List<Map.Entry<String, String>> computationsOf(Type format) {
        return computations.computeIfAbsent(format, same -> {
            List<Map.Entry<String, String>> pairs = new ArrayList<>();
            Leaves.forEachComputation(format, (source, target) -> pairs.add(Map.entry(source, target)));
            return pairs;
        });
    }
}
