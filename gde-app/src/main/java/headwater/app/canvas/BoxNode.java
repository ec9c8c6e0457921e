package headwater.app.canvas;

import headwater.app.check.Finding;
import headwater.app.diagram.Box;
import headwater.app.diagram.Face;
import headwater.app.diagram.Phasing;
import headwater.app.diagram.Pin;
import headwater.app.theme.Figures;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.runtime.tracking.ComponentProgress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Draws one component. A part joins the scene only once it is needed, since every frame visits every node. */
final class BoxNode extends Group {
    private static final double TILE = 28;
    private static final double HALO = 4;

    private final Rectangle halo = Widgets.styled(new Rectangle(), "halo");
    private final Rectangle body = Widgets.styled(new Rectangle(), "body");
    private final Label name = Widgets.label("", "name");
    private final Label detail = Widgets.label("", "detail");
    private final Label progress = Widgets.label("", "progress");
    private final Label placing = Widgets.label("", "progress");
    private final Label rejects = Widgets.label("", "pill", "rejects");
    private final Badge cue = Widgets.styled(new Badge(), "cue");
    private final Badge state = Widgets.styled(new Badge(), "state");
    private final Map<Pin, Circle> pins = new LinkedHashMap<>();
    private @Nullable Face face;
    private boolean isInBand;
    private Pointing pointing = Pointing.ELSEWHERE;

    /** What the pointer is doing to this box. */
    record Pointing(boolean isOver, @Nullable Endpoint pin, Set<Endpoint> lit) {
        static final Pointing ELSEWHERE = new Pointing(false, null, Set.of());
    }

    BoxNode(String label) {
        getStyleClass().add("box");
        setAccessibleText(label);
        name.setText(label);
        name.setManaged(false);
        detail.setManaged(false);
        placing.setManaged(false);
        placing.setAlignment(Pos.CENTER_RIGHT);
        placing.setContentDisplay(ContentDisplay.RIGHT);
        rejects.setVisible(false);
        progress.setVisible(false);
    }

    void show(Box box, boolean nowInBand) {
        setTranslateX(box.position().x());
        setTranslateY(box.position().y());
        if (!box.face().equals(face) || nowInBand != isInBand) {
            isInBand = nowInBand;
            face = box.face();
            draw(face);
        }
    }

    void showPointing(Pointing now) {
        if (!now.equals(pointing)) {
            pointing = now;
            stylePins();
        }
    }

    void showRun(@Nullable ComponentProgress run, boolean failed) {
        ComponentProgress.State reported = run == null ? null : run.state();
        state.showState(failed ? ComponentProgress.State.FAILED : reported);
        Widgets.setState(this, "failed", failed);
        Double fraction = run == null || reported != ComponentProgress.State.RUNNING ? null : run.fraction();
        progress.setText(fraction == null ? "" : Figures.percent(fraction));
        long rejected = run == null ? 0 : run.rejects();
        rejects.setVisible(rejected > 0);
        rejects.setText(rejected > 0 ? Figures.count(rejected, "reject") : "");
        progress.setVisible(fraction != null);
        List.of(progress, rejects, state).forEach(this::addIfVisible);
    }

    boolean hasRejectsAt(Point2D point) {
        return rejects.isVisible() && rejects.getBoundsInParent().contains(parentToLocal(point));
    }

    private void draw(Face shown) {
        Declaration declaration = shown.declaration();
        double width = shown.width();
        double middle = shown.height() / 2.0;
        double arc = declaration.isDataset() ? Face.HEIGHT : 16;
        Widgets.setState(this, "dataset", declaration.isDataset());
        outline(body, shown, 0, arc);
        outline(halo, shown, HALO, arc + 2 * HALO);
        Region tile = Icons.tile(declaration.type(), declaration.category(), TILE);
        tile.relocate(10, middle - TILE / 2);
        name.setWrapText(shown.detail().isEmpty());
        name.resizeRelocate(45, middle - 17, width - 51, shown.detail().isEmpty() ? 34 : 18);
        detail.resizeRelocate(45, middle + 1, width - (declaration.isDataset() ? 54 : 51), 16);
        detail.setText(shown.detail());
        progress.relocate(shown.placing(isInBand).isEmpty() ? 20 : -12, -17);
        placing.setText(shown.placing(isInBand));
        Phasing phase = shown.phase();
        placing.setGraphic(phase != null && phase.endsInCheckpoint() && !isInBand ? Icons.checkpoint() : null);
        placing.resizeRelocate(4, -17, width - shown.cueOffset().getX() - 16, 15);
        Widgets.setState(this, "left-out", shown.isLeftOut());
        rejects.relocate(0, shown.height() + 8);
        cue.showCue(Finding.worstLevel(shown.findings()));
        place(cue, shown.cueOffset());
        place(
                state,
                new Point2D(width - shown.cueOffset().getX(), shown.cueOffset().getY()));
        placing.setVisible(!placing.getText().isEmpty());
        getChildren().setAll(halo, body, tile, name, detail);
        pins.clear();
        for (Pin pin : shown.pins()) {
            Circle dot = Widgets.styled(new Circle(3.8), "pin");
            dot.setAccessibleText(pin.endpoint().toString());
            place(dot, pin.offset());
            Widgets.setState(dot, "input", pin.port().isInput());
            Widgets.setState(dot, "unconnected", !pin.isConnected());
            Widgets.setState(dot, Finding.Level.class, Finding.worstLevel(pin.findings()));
            pins.put(pin, dot);
            if (!pin.outerName().isEmpty()) {
                getChildren().add(portTag(pin));
            }
        }
        stylePins();
        List.of(progress, placing, rejects, cue, state).forEach(this::addIfVisible);
    }

    private void addIfVisible(Node part) {
        if (part.isVisible() && part.getParent() == null) {
            getChildren().add(part);
        }
    }

    /** Names a port that leads out of the subgraph. */
    private static Node portTag(Pin pin) {
        Label tag = Widgets.label(pin.outerName() + " ›", "pill", "outer-port");
        place(tag, pin.offset());
        Port.Side side = pin.port().side();
        tag.widthProperty()
                .subscribe(width -> tag.setTranslateX(side == Port.Side.LEFT ? -width.doubleValue() - 6 : 6));
        tag.setTranslateY(side == Port.Side.BOTTOM ? 2 : -8);
        return tag;
    }

    private void stylePins() {
        pins.forEach((pin, dot) -> {
            boolean lit = pointing.lit().contains(pin.endpoint());
            dot.setVisible(pin.isAlwaysShown() || pointing.isOver() || lit);
            addIfVisible(dot);
            Widgets.setState(dot, "lit", lit);
            Widgets.setState(dot, "hovered", pin.endpoint().equals(pointing.pin()));
        });
    }

    private static void outline(Rectangle rectangle, Face face, double margin, double arc) {
        rectangle.setX(-margin);
        rectangle.setY(-margin);
        rectangle.setWidth(face.width() + 2 * margin);
        rectangle.setHeight(face.height() + 2 * margin);
        rectangle.setArcWidth(arc);
        rectangle.setArcHeight(arc);
    }

    private static void place(Node node, Point2D point) {
        node.setLayoutX(point.getX());
        node.setLayoutY(point.getY());
    }
}
