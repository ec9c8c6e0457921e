package headwater.project.importing.translation;

import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Value;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Drawing.End;
import headwater.project.importing.foreign.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Decides which ports get a record format. The other tool stores one on every port, and here a format spreads by
 * itself, so each is set once among the ports that share it. It can then be changed in one place.
 */
final class Formats {

    private final Ports ports;
    private final Map<End, End> sharedWith = new HashMap<>();
    private final Set<End> connected = new HashSet<>();
    private final Map<Part, Map<String, Value>> chosen = new HashMap<>();

    Formats(Drawing top, Ports ports) {
        this.ports = ports;
        List<Part> parts = new ArrayList<>(top.allParts());
        for (Drawing drawing : top.withSubgraphs()) {

            for (Drawing.Link link : drawing.links) {
                List<End> ends = List.of(
                        ports.ours(link.from().innermost()),
                        ports.ours(link.to().innermost()));
                connected.addAll(ends);
                join(ends.get(0), ends.get(1));
            }
        }
        top.ports.values().forEach(end -> connected.add(ports.ours(end.innermost())));
        parts.forEach(this::joinOwnPorts);
        Set<End> fixed = connected.stream()
                .filter(Formats.this::hasFixedFormat)
                .map(this::family)
                .collect(Collectors.toSet());
        parts.sort(Comparator.comparing(part -> !ports.isDataset(part)));
        Map<End, Set<Value>> placed = new HashMap<>();
        for (boolean isOwn : List.of(true, false)) {
            for (Part part : parts) {
                part.formats.forEach((port, given) -> {
                    End end = ports.ours(new End(part, port));
                    if (given.isOwn() == isOwn && takesFormat(end) && !fixed.contains(family(end))) {
                        Set<Value> values = placed.computeIfAbsent(family(end), unused -> new HashSet<>());
                        if ((isOwn || values.isEmpty()) && values.add(given.linked())) {
                            chosen.computeIfAbsent(part, unused -> new TreeMap<>())
                                    .putIfAbsent(end.port(), given.linked());
                        }
                    }
                });
            }
        }
    }

    /** By our names for its ports. */
    Map<String, Value> of(Part part) {
        return chosen.getOrDefault(part, Map.of());
    }

    private void joinOwnPorts(Part part) {
        Shape shape = ports.shapeOf(part);
        for (Shape.Slot<Port> slot :
                shape == null ? List.<Shape.Slot<Port>>of() : shape.ports().values()) {
            String other = slot.declared().sharesFormatWith();
            if (shape != null && other != null) {
                join(
                        new End(part, slot.name()),
                        new End(part, shape.portFor(other, slot.number()).name()));
            }
        }
    }

    private boolean takesFormat(End end) {
        Shape shape = ports.shapeOf(end.part());
        if (shape == null) {
            return end.part().inner == null && connected.contains(end);
        }
        return shape.port(end.port())
                .filter(slot -> connected.contains(end)
                        || !slot.declared().isOptional()
                        || slot.declared().flows() == Port.Flows.NONE)
                .isPresent();
    }

    private boolean hasFixedFormat(End end) {
        return Optional.ofNullable(ports.shapeOf(end.part()))
                .flatMap(shape -> shape.port(end.port()))
                .filter(slot -> slot.declared().fixedFormat() != null
                        && !slot.declared().isFormatDefault())
                .isPresent();
    }

    private void join(End one, End other) {
        End first = family(one);
        End second = family(other);
        if (!first.equals(second)) {
            sharedWith.put(second, first);
        }
    }

    /** The one port that stands for all that share this one's format. */
    private End family(End end) {
        End root = end;
        for (End next = sharedWith.get(root); next != null; next = sharedWith.get(root)) {
            sharedWith.put(root, sharedWith.getOrDefault(next, next));
            root = next;
        }
        return root;
    }
}
