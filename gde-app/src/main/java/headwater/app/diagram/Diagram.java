package headwater.app.diagram;

import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Note;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Everything on the canvas. Equal parts of two diagrams look the same, so a view redraws only those that differ. */
public record Diagram(Map<String, Box> boxes, Map<Flow, Wire> wires, List<Note> notes) {
    public static final Diagram EMPTY = new Diagram(Map.of(), Map.of(), List.of());

    private static final double PIN_REACH = 9;
    private static final double WIRE_REACH = 6;
    private static final double CORNER_REACH = 12;

    /** What is on top at a point. */
    public Hit hit(Point2D point) {
        Hit found = Hit.NOTHING;
        for (Box box : boxes.values()) {
            if (Areas.grown(box.bounds(), PIN_REACH).contains(point)) {
                found = partAt(box, point).orElse(found);
            }
        }
        if (!found.equals(Hit.NOTHING)) {
            return found;
        }
        for (Wire wire : wires.values()) {
            if (wire.curve().passesWithin(WIRE_REACH, point)) {
                return new Hit.OnWire(wire);
            }
        }
        for (int index = notes.size() - 1; index >= 0; index--) {
            Rectangle2D area = Areas.of(notes.get(index));
            if (area.contains(point)) {
                return new Hit.OnNote(index, Areas.bottomRight(area).distance(point) < CORNER_REACH);
            }
        }
        return Hit.NOTHING;
    }

    /** The boxes and notes that an area touches. */
    public Selection touching(Rectangle2D area) {
        return new Selection(
                boxes.values().stream()
                        .filter(box -> box.bounds().intersects(area))
                        .map(Box::label)
                        .collect(Collectors.toSet()),
                Set.of(),
                IntStream.range(0, notes.size())
                        .filter(index -> Areas.of(notes.get(index)).intersects(area))
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    /** The numbered flows whose far end is drawn above that of the flow before them, which would mislead a reader. */
    public Set<Flow> outOfOrder() {
        Set<Flow> misleading = new HashSet<>();
        Map<Endpoint, Double> lastHeights = new HashMap<>();
        for (Wire wire : wires.values()) {
            Wire.Rank rank = wire.rank();
            if (rank != null) {
                double height =
                        (rank.atSource() ? wire.curve().end() : wire.curve().at(0)).getY();
                Double before = lastHeights.put((rank.atSource() ? wire.from() : wire.to()).endpoint(), height);
                if (before != null && before > height) {
                    misleading.add(wire.flow());
                }
            }
        }
        return misleading;
    }

    /** The flows of the ordered port on which a flow has its number, itself included, in their order. */
    public List<Wire> sharingOrderWith(Wire wire) {
        return wires.values().stream()
                .filter(other -> other.rank() != null && other.orderedPort().equals(wire.orderedPort()))
                .toList();
    }

    public List<PhaseBand> bands() {
        return PhaseBand.around(boxes.values());
    }

    public Optional<Rectangle2D> bounds() {
        return Stream.of(
                        boxes.values().stream().map(Box::bounds),
                        notes.stream().map(Areas::of),
                        bands().stream().map(PhaseBand::area))
                .flatMap(areas -> areas)
                .reduce(Areas::union);
    }

    /** How the diagram looks while a selection is being dragged. */
    public Diagram moved(Selection selection, int right, int down) {
        Map<String, Box> movedBoxes = new LinkedHashMap<>(boxes);
        for (String label : selection.components()) {
            movedBoxes.computeIfPresent(
                    label, (key, box) -> new Box(label, Areas.shifted(box.position(), right, down), box.face()));
        }
        Map<Flow, Wire> movedWires = new LinkedHashMap<>(wires);
        movedWires.replaceAll((flow, wire) -> {
            String source = flow.from().component();
            String target = flow.to().component();
            if (!selection.components().contains(source)
                    && !selection.components().contains(target)) {
                return wire;
            }
            Curve curve = Wire.route(
                    Objects.requireNonNull(movedBoxes.get(source)),
                    wire.from(),
                    Objects.requireNonNull(movedBoxes.get(target)),
                    wire.to());
            return new Wire(flow, wire.from(), wire.to(), curve, wire.rank(), wire.kind());
        });
        return new Diagram(movedBoxes, movedWires, movedNotes(notes, selection, right, down));
    }

    public static List<Note> movedNotes(List<Note> notes, Selection selection, int right, int down) {
        List<Note> moved = new ArrayList<>(notes);
        for (int index : selection.notes()) {
            Note note = notes.get(index);
            moved.set(index, note.movedTo(Areas.shifted(note.position(), right, down)));
        }
        return moved;
    }

    private static Optional<Hit> partAt(Box box, Point2D point) {
        if (!box.face().findings().isEmpty() && box.at(box.face().cueOffset()).distance(point) <= PIN_REACH) {
            return Optional.of(new Hit.OnCue(box));
        }
        ToDoubleFunction<Pin> distance = pin -> box.at(pin.offset()).distance(point);
        return box.face().pins().stream()
                .filter(pin -> distance.applyAsDouble(pin) <= PIN_REACH)
                .min(Comparator.comparingDouble(distance))
                .<Hit>map(pin -> new Hit.OnPin(box, pin))
                .or(() -> box.bounds().contains(point) ? Optional.of(new Hit.OnBox(box)) : Optional.empty());
    }
}
