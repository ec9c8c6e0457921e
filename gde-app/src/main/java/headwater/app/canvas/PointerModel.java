package headwater.app.canvas;

import headwater.app.check.BoxKey;
import headwater.app.check.Finding;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.diagram.Areas;
import headwater.app.diagram.Box;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Face;
import headwater.app.diagram.Hit;
import headwater.app.diagram.Pin;
import headwater.app.diagram.Selection;
import headwater.app.diagram.Wire;
import headwater.app.document.GraphDocument;
import headwater.app.document.Navigator;
import headwater.app.palette.PaletteModel;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.runtime.tracking.Failure;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** What the mouse does on the canvas. Points are the diagram's. */
final class PointerModel {
    /** How far, on the screen, a press may wander and still be a click. */
    private static final double SLACK = 4;

    private final CanvasModel canvas;
    private final GraphDocument document;
    private final Navigator navigator;
    private final PaletteModel palette;
    private final ObjectProperty<Hit> hovered = new SimpleObjectProperty<>(Hit.NOTHING);
    private final ObjectProperty<Drag.Preview> shown;
    private @Nullable Drag drag;
    private Point2D pressedAt = Point2D.ZERO;
    private Runnable click = () -> {};
    private boolean dragging;

    PointerModel(CanvasModel canvas, Navigator navigator, PaletteModel palette) {
        this.canvas = canvas;
        this.document = canvas.document();
        this.navigator = navigator;
        this.palette = palette;
        shown = new SimpleObjectProperty<>(atRest());
        // An edit from the keyboard may take away what is being dragged.
        document.current().subscribe((before, now) -> cancel());
        document.diagram().subscribe((before, now) -> {
            if (!dragging) {
                shown.set(atRest());
            }
        });
    }

    /** The diagram with any drag in progress. */
    ReadOnlyObjectProperty<Drag.Preview> shown() {
        return shown;
    }

    ReadOnlyObjectProperty<Hit> hovered() {
        return hovered;
    }

    void hover(Point2D point) {
        hovered.set(diagram().hit(point));
    }

    void leave() {
        hovered.set(Hit.NOTHING);
    }

    /** With {@code extending}, what is pressed joins or leaves the selection instead of replacing it. */
    void press(Point2D point, boolean extending) {
        document.finishRequests().send(document);
        Hit hit = diagram().hit(point);
        Selection pressed = Selection.of(hit);
        pressedAt = point;
        click = extending ? () -> {} : () -> document.selection().set(pressed);
        if (hit instanceof Hit.OnPin on) {
            drag = new FlowDrag(document, on, null, end -> offerComponents(end, Optional.of(on.pin())));
            return;
        }
        if (extending) {
            document.selection().set(document.selection().get().toggled(pressed));
        } else {
            pick(point);
        }
        if (hit instanceof Hit.OfBox part) {
            drag = new MoveDrag(document, part.box().bounds(), point);
        } else if (hit instanceof Hit.OnWire on) {
            Wire wire = on.wire();
            Pin kept = point.distance(wire.curve().end())
                            < point.distance(wire.curve().at(0))
                    ? wire.from()
                    : wire.to();
            Box box =
                    Objects.requireNonNull(diagram().boxes().get(kept.endpoint().component()));
            drag = new FlowDrag(document, new Hit.OnPin(box, kept), wire.flow(), end -> {});
        } else if (hit instanceof Hit.OnNote on) {
            drag = on.atCorner()
                    ? new ResizeDrag(document, on.index())
                    : new MoveDrag(document, Areas.of(diagram().notes().get(on.index())), point);
        } else {
            drag = new BandDrag(document, point);
        }
    }

    /** Selects what is at a point, unless it is part of the selection already. */
    void pick(Point2D point) {
        Selection picked = Selection.of(diagram().hit(point));
        if (picked.size() == 0 || !document.selection().get().containsAll(picked)) {
            document.selection().set(picked);
        }
    }

    void drag(Point2D point) {
        if (drag != null
                && (dragging
                        || point.distance(pressedAt)
                                        * canvas.camera().viewport().get().zoom()
                                > SLACK)) {
            dragging = true;
            hovered.set(drag instanceof FlowDrag ? diagram().hit(point) : Hit.NOTHING);
            shown.set(drag.to(point));
        }
    }

    void release(Point2D point) {
        Drag finished = drag;
        if (finished != null && dragging) {
            finished.drop(point);
        } else if (finished != null) {
            click.run();
        }
        cancel();
    }

    /** Gives up the drag in progress. */
    void cancel() {
        drag = null;
        dragging = false;
        hovered.set(Hit.NOTHING);
        shown.set(atRest());
    }

    boolean isDragging() {
        return dragging;
    }

    /** A double click: opens the editor that suits what is at a point. */
    void open(Point2D point) {
        Hit hit = diagram().hit(point);
        if (hit instanceof Hit.OnPin on) {
            openFormat(on.pin());
        } else if (hit instanceof Hit.OfBox part) {
            open(part.box());
        } else if (hit instanceof Hit.OnWire on) {
            openFormat(on.wire().from());
        } else if (hit instanceof Hit.OnNote) {
            canvas.inPlace().begin();
        } else {
            offerComponents(point, Optional.empty());
        }
    }

    /** Goes to what failed in a box, else to its most pressing cue, else to its main parameter. */
    void open(Box box) {
        Failure failure = document.run().failure().get();
        if (failure != null && box.label().equals(document.job().failedBox()) && failure.source() != null) {
            navigator.goTo(document.root(), Spot.of(failure));
            return;
        }
        GraphComponent component = document.graph().component(box.label());
        if (component.type().equals(Subgraph.TYPE) && component.graph() == null) {
            document.edit(
                    graph -> graph.update(box.label(), empty -> empty.withGraph(new Subgraph.Embedded(Graph.EMPTY))));
        }
        List<Finding> editable = box.face().findings().stream()
                .filter(finding ->
                        finding.spot().setting() != null || finding.spot().file() != null)
                .toList();
        Optional<GraphDocument> embedded = document.inside(box.label());
        if (embedded.isPresent()
                && editable.stream().allMatch(finding -> finding.spot().setting() == null)) {
            navigator.enter(embedded.get());
            return;
        }
        Setting inside = Setting.parameter(box.label(), BoxKey.GRAPH.parameter().name());
        if (editable.isEmpty() && document.valueOf(inside) instanceof Value.File) {
            navigator.openEditor(document, inside);
            return;
        }
        Shape shape = document.shape(box.label());
        Spot usual = Optional.ofNullable(shape.declaration().mainParameter())
                .flatMap(shape::parameter)
                .or(() -> shape.parameters().values().stream().findFirst())
                .map(slot -> Spot.of(Setting.parameter(box.label(), slot.name())))
                .orElse(Spot.of(box.label()));
        navigator.goTo(document, Finding.worst(editable).map(Finding::spot).orElse(usual));
    }

    private void openFormat(Pin pin) {
        Endpoint end = pin.endpoint();
        navigator.goTo(document, Spot.of(Setting.format(end.component(), end.port())));
    }

    private void offerComponents(Point2D point, Optional<Pin> partner) {
        boolean feedsPartner = partner.filter(pin -> pin.port().isInput()).isPresent();
        Position position = Areas.snapped(point.subtract(feedsPartner ? Face.WIDTH : 0, Face.HEIGHT / 2.0));
        palette.open(
                "Add a component",
                document.offered().stream()
                        .filter(declaration -> partner.isEmpty()
                                || CanvasModel.counterpart(declaration, partner.get())
                                        .isPresent())
                        .map(declaration ->
                                PaletteModel.Entry.of(declaration, () -> canvas.add(declaration, position, partner)))
                        .toList());
    }

    private Drag.Preview atRest() {
        return new Drag.Preview(diagram(), Overlay.NONE);
    }

    private Diagram diagram() {
        return document.diagram().get();
    }
}
