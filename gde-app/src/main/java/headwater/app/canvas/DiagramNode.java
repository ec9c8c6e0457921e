package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Highlight;
import headwater.app.diagram.Hit;
import headwater.app.diagram.PhaseBand;
import headwater.app.diagram.Selection;
import headwater.app.run.RunSnapshot;
import headwater.app.theme.Widgets;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Note;
import headwater.runtime.tracking.ComponentProgress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import org.jspecify.annotations.Nullable;

/** Draws a diagram, touching only the nodes of what has changed. It takes no mouse events: hits come from geometry. */
final class DiagramNode extends Group {
    private final Group bandLayer = new Group();
    private final Group noteLayer = new Group();
    private final Group wireLayer = new Group();
    private final Group boxLayer = new Group();
    private final Group labelLayer = new Group();
    private final Group overlayLayer = new Group();
    private final HighlightLayers highlight = new HighlightLayers();
    private final Map<String, BoxNode> boxes = new HashMap<>();
    private final Map<Flow, WireNode> wires = new HashMap<>();
    private final List<Label> notes = new ArrayList<>();
    private final List<BandNode> bands = new ArrayList<>();
    private Diagram diagram = Diagram.EMPTY;
    private @Nullable WireNode hoveredWire;
    private boolean showsRun;

    DiagramNode() {
        setManaged(false);
        setMouseTransparent(true);
        getChildren()
                .addAll(
                        bandLayer,
                        noteLayer,
                        highlight.under,
                        wireLayer,
                        boxLayer,
                        labelLayer,
                        highlight.over,
                        overlayLayer);
    }

    void show(Diagram next) {
        if (next.equals(diagram)) {
            return;
        }
        diagram = next;
        Set<Node> gone = new HashSet<>();
        boxes.entrySet().removeIf(entry -> !next.boxes().containsKey(entry.getKey()) && gone.add(entry.getValue()));
        wires.entrySet()
                .removeIf(entry -> !next.wires().containsKey(entry.getKey())
                        && gone.addAll(
                                List.of(entry.getValue(), entry.getValue().labels())));
        if (!gone.isEmpty()) {
            List.of(boxLayer, wireLayer, labelLayer)
                    .forEach(layer -> layer.getChildren().removeAll(gone));
        }
        showBands(next.bands());
        next.boxes()
                .forEach((label, box) ->
                        boxes.computeIfAbsent(label, this::addBox).show(box, !bands.isEmpty()));
        Set<Flow> outOfOrder = next.outOfOrder();
        next.wires()
                .forEach((flow, wire) ->
                        wires.computeIfAbsent(flow, key -> addWire()).show(wire, outOfOrder.contains(flow)));
        showNotes(next.notes());
        highlight.follow(next);
    }

    void showHighlight(Highlight shown) {
        highlight.show(shown, diagram);
    }

    void showSelection(Selection selection) {
        boxes.forEach((label, node) ->
                Widgets.setState(node, "selected", selection.components().contains(label)));
        wires.forEach((flow, node) ->
                Widgets.setState(node, "selected", selection.flows().contains(flow)));
        for (int index = 0; index < notes.size(); index++) {
            Widgets.setState(notes.get(index), "selected", selection.notes().contains(index));
        }
    }

    void showPointer(Hit hovered, Overlay overlay) {
        String over = hovered instanceof Hit.OfBox part ? part.box().label() : null;
        Endpoint pin = hovered instanceof Hit.OnPin on ? on.pin().endpoint() : null;
        Flow flow = hovered instanceof Hit.OnWire on ? on.wire().flow() : null;
        boxes.forEach((label, node) -> node.showPointing(
                label.equals(over)
                        ? new BoxNode.Pointing(true, pin, overlay.lit())
                        : new BoxNode.Pointing(false, null, overlay.lit())));
        if (hoveredWire != null) {
            Widgets.setState(hoveredWire, "hovered", false);
        }
        hoveredWire = wires.get(flow);
        if (hoveredWire != null) {
            Widgets.setState(hoveredWire, "hovered", true);
        }
        List<Node> extras = new ArrayList<>();
        if (overlay.band() != null) {
            Rectangle2D band = overlay.band();
            extras.add(Widgets.styled(
                    new Rectangle(band.getMinX(), band.getMinY(), band.getWidth(), band.getHeight()), "band"));
        }
        if (overlay.draft() != null) {
            SVGPath draft = Widgets.styled(new SVGPath(), "draft-wire");
            draft.setContent(WireNode.pathOf(overlay.draft()));
            extras.add(draft);
        }
        for (Rectangle2D guide : overlay.guides()) {
            extras.add(Widgets.styled(
                    new Line(guide.getMinX(), guide.getMinY(), guide.getMaxX(), guide.getMaxY()), "guide"));
        }
        overlayLayer.getChildren().setAll(extras);
    }

    /** Shows a run's counts and states, or none for null, and marks the component that failed. */
    void showRun(@Nullable RunSnapshot run, @Nullable String failed, UnaryOperator<String> owner) {
        if (!showsRun && run == null && failed == null) {
            return;
        }
        showsRun = run != null || failed != null;
        bands.forEach(band -> band.showRun(run));
        Map<String, ComponentProgress> components = run == null ? Map.of() : run.byBox(owner);
        boxes.forEach((label, node) -> node.showRun(components.get(label), label.equals(failed)));
        diagram.wires().keySet().forEach(flow -> {
            ComponentProgress source = components.get(flow.from().component());
            Objects.requireNonNull(wires.get(flow))
                    .showRun(run == null ? null : run.count(flow), source == null ? null : source.state());
        });
    }

    void showMarks(Function<Flow, WireNode.Marking> marking) {
        wires.forEach((flow, node) -> node.showMarks(marking.apply(flow)));
    }

    /** The box whose count of rejects is at a point. */
    Optional<String> rejectsAt(Point2D point) {
        return boxes.entrySet().stream()
                .filter(box -> showsRun && box.getValue().hasRejectsAt(point))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private BoxNode addBox(String label) {
        BoxNode node = new BoxNode(label);
        boxLayer.getChildren().add(node);
        return node;
    }

    private WireNode addWire() {
        WireNode node = new WireNode();
        wireLayer.getChildren().add(node);
        labelLayer.getChildren().add(node.labels());
        return node;
    }

    private void showBands(List<PhaseBand> shown) {
        if (bands.size() != shown.size()) {
            bands.clear();
            shown.forEach(band -> bands.add(new BandNode()));
            bandLayer.getChildren().setAll(bands);
        }
        for (int index = 0; index < shown.size(); index++) {
            bands.get(index).show(shown.get(index));
        }
    }

    private void showNotes(List<Note> shown) {
        while (notes.size() > shown.size()) {
            noteLayer.getChildren().remove(notes.remove(notes.size() - 1));
        }
        for (int index = 0; index < shown.size(); index++) {
            if (index == notes.size()) {
                Label label = Widgets.label("", "note");
                label.setWrapText(true);
                label.setManaged(false);
                notes.add(label);
                noteLayer.getChildren().add(label);
            }
            Rectangle2D area = Areas.of(shown.get(index));
            notes.get(index).setText(shown.get(index).text());
            notes.get(index).resizeRelocate(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        }
    }
}
