package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Box;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Face;
import headwater.app.diagram.Highlight;
import headwater.app.diagram.Wire;
import headwater.app.theme.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import org.jspecify.annotations.Nullable;

/** Draws a highlight: a glow under the boxes and flows that it marks, and tags over them. */
final class HighlightLayers {
    private static final double GLOW = 5;

    final Group under = new Group();
    final Group over = new Group();

    /** Each moves some nodes to where a diagram has their box or flow. */
    private final List<Consumer<Diagram>> followers = new ArrayList<>();

    void show(Highlight highlight, Diagram diagram) {
        followers.clear();
        under.getChildren().clear();
        over.getChildren().clear();
        Diagram ghosts = highlight.ghosts();
        highlight
                .flows()
                .forEach((flow, mark) -> addFlow(
                        mark,
                        shown -> shown.wires().getOrDefault(flow, ghosts.wires().get(flow))));
        highlight
                .boxes()
                .forEach((label, mark) -> addBox(
                        mark,
                        shown ->
                                shown.boxes().getOrDefault(label, ghosts.boxes().get(label))));
        ghosts.boxes().forEach((label, box) -> {
            BoxNode ghost = Widgets.styled(new BoxNode(label), "ghost");
            ghost.show(box, true);
            under.getChildren().add(ghost);
        });
        follow(diagram);
    }

    void follow(Diagram diagram) {
        followers.forEach(follower -> follower.accept(diagram));
    }

    private void addBox(Highlight.Mark mark, Function<Diagram, @Nullable Box> find) {
        Rectangle glow = toned(new Rectangle(), "box-glow", mark);
        under.getChildren().add(glow);
        Label tag = tag(mark, Face.WIDTH);
        followers.add(diagram -> {
            Box box = find.apply(diagram);
            List.of(glow, tag).forEach(node -> node.setVisible(box != null));
            if (box != null) {
                Rectangle2D area = Areas.grown(box.bounds(), GLOW);
                glow.setX(area.getMinX());
                glow.setY(area.getMinY());
                glow.setWidth(area.getWidth());
                glow.setHeight(area.getHeight());
                glow.setArcWidth((box.face().declaration().isDataset() ? Face.HEIGHT : 16) + 2 * GLOW);
                glow.setArcHeight(glow.getArcWidth());
                tag.relocate(Math.rint(Areas.centre(area).getX()), area.getMinY() - 9);
            }
        });
    }

    private void addFlow(Highlight.Mark mark, Function<Diagram, @Nullable Wire> find) {
        SVGPath glow = toned(new SVGPath(), "flow-glow", mark);
        under.getChildren().add(glow);
        Label tag = tag(mark, Face.WIDTH / 2.0);
        followers.add(diagram -> {
            Wire wire = find.apply(diagram);
            List.of(glow, tag).forEach(node -> node.setVisible(wire != null));
            if (wire != null) {
                glow.setContent(WireNode.pathOf(wire.curve()));
                Point2D middle = wire.curve().at(0.5);
                tag.relocate(Math.rint(middle.getX()), Math.rint(middle.getY()) + 7);
            }
        });
    }

    private Label tag(Highlight.Mark mark, double widest) {
        Label tag = toned(Widgets.label(mark.text(), "pill"), "tag", mark);
        tag.setMaxWidth(widest);
        tag.translateXProperty().bind(tag.widthProperty().divide(-2));
        if (!mark.text().isEmpty()) {
            over.getChildren().add(tag);
        }
        return tag;
    }

    private static <N extends Node> N toned(N node, String styleClass, Highlight.Mark mark) {
        Widgets.setState(node, Highlight.Tone.class, mark.tone());
        return Widgets.styled(node, "toned", styleClass);
    }
}
