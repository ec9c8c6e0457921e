package headwater.app.canvas;

import headwater.app.diagram.Curve;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Hit;
import headwater.app.diagram.Pin;
import headwater.app.diagram.Wire;
import headwater.app.document.GraphDocument;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.runtime.job.Preview;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Draws a flow from a port, in either direction, to another port or to the box that has one. A numbered flow that is dropped on another of its port takes that number. */
final class FlowDrag implements Drag {
    private static final double SIBLING_REACH = 16;

    private final GraphDocument document;
    private final Hit.OnPin start;
    private final Consumer<Point2D> droppedOnNothing;
    private Wiring wiring;
    private Set<Endpoint> legal;

    FlowDrag(GraphDocument document, Hit.OnPin start, @Nullable Flow replaced, Consumer<Point2D> droppedOnNothing) {
        this.document = document;
        this.start = start;
        this.droppedOnNothing = droppedOnNothing;
        wiring = new Wiring(document.graph(), document.findings().get(), start.pin(), replaced);
        legal = wiring.legalEnds(document.diagram().get());
    }

    @Override
    public Preview to(Point2D point) {
        followCheck();
        Optional<Hit.OnPin> target = target(point);
        Hint refusal = target.flatMap(on -> wiring.objection(on.pin()))
                .map(Hint::refusal)
                .orElse(null);
        Optional<Hit.OnPin> caught = target.filter(on -> refusal == null);
        Point2D fixed = start.box().at(start.pin().offset());
        Point2D loose = caught.map(on -> on.box().at(on.pin().offset())).orElse(point);
        Curve draft = start.pin().port().isInput()
                ? Curve.between(loose, caught.filter(FlowDrag::isBelow).isPresent(), fixed)
                : Curve.between(fixed, isBelow(start), loose);
        Diagram diagram = document.diagram().get();
        Map<Flow, Wire> wires = new LinkedHashMap<>(diagram.wires());
        wires.remove(wiring.replaced());
        return new Preview(
                new Diagram(diagram.boxes(), wires, diagram.notes()),
                new Overlay(null, draft, legal, List.of(), target.isPresent() ? refusal : renumbering(point)));
    }

    @Override
    public void drop(Point2D point) {
        followCheck();
        Optional<Hit.OnPin> target = target(point);
        target.map(on -> on.pin().endpoint())
                .filter(legal::contains)
                .ifPresent(end -> document.edit(graph -> wiring.endingAt(end, graph)));
        Diagram diagram = document.diagram().get();
        if (target.isEmpty()) {
            moved().ifPresent(wire -> numberAt(point)
                    .ifPresent(number -> document.edit(graph -> GraphEdits.renumbered(graph, diagram, wire, number))));
        }
        if (target.isEmpty() && wiring.hasRoom() && diagram.hit(point).equals(Hit.NOTHING)) {
            droppedOnNothing.accept(point);
        }
    }

    private Optional<Wire> moved() {
        return Optional.ofNullable(wiring.replaced())
                .map(document.diagram().get().wires()::get);
    }

    /** The other flows of the moved one's ordered port. */
    private List<Wire> siblings() {
        return moved().stream()
                .flatMap(wire -> document.diagram().get().sharingOrderWith(wire).stream())
                .filter(other -> !other.flow().equals(wiring.replaced()))
                .toList();
    }

    private Optional<Integer> numberAt(Point2D point) {
        return siblings().stream()
                .filter(other -> other.curve().passesWithin(SIBLING_REACH, point))
                .min(Comparator.comparingDouble(other -> other.curve().distanceTo(point)))
                .map(Wire::rank)
                .map(Wire.Rank::number);
    }

    private @Nullable Hint renumbering(Point2D point) {
        return siblings().isEmpty()
                ? null
                : Hint.saying(numberAt(point)
                        .map(number -> "Make it flow " + number)
                        .orElse("Drop it on a port, or on another flow of its port to take that number"));
    }

    /** A check may finish in the middle of the drag. */
    private void followCheck() {
        if (!wiring.findings().equals(document.findings().get())) {
            wiring = new Wiring(document.graph(), document.findings().get(), start.pin(), wiring.replaced());
            legal = wiring.legalEnds(document.diagram().get());
        }
    }

    /** The port under the pointer; over the body of another box, the port of that box that suits best. */
    private Optional<Hit.OnPin> target(Point2D point) {
        Hit hit = document.diagram().get().hit(point);
        if (hit instanceof Hit.OnPin on) {
            return Optional.of(on)
                    .filter(other -> !other.pin().endpoint().equals(start.pin().endpoint()));
        }
        if (!(hit instanceof Hit.OfBox part)
                || part.box().label().equals(start.box().label())) {
            return Optional.empty();
        }
        return part.box().face().pins().stream()
                .filter(pin -> pin.port().side() != Port.Side.BOTTOM)
                .min(Comparator.comparing((Pin pin) -> !legal.contains(pin.endpoint()))
                        .thenComparing(pin ->
                                pin.port().isInput() == start.pin().port().isInput())
                        .thenComparing(Pin::isConnected))
                .map(pin -> new Hit.OnPin(part.box(), pin));
    }

    private static boolean isBelow(Hit.OnPin on) {
        return on.pin().port().side() == Port.Side.BOTTOM;
    }
}
