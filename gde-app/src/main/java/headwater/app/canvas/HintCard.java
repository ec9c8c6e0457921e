package headwater.app.canvas;

import headwater.app.theme.Widgets;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Shows a hint beside the pointer. It is part of the canvas, not a popup, so it never takes a key or a click. */
final class HintCard extends VBox {
    private static final double GAP = 16;

    HintCard() {
        getStyleClass().add("hint-card");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
        setMaxWidth(420);
    }

    void show(Hint hint, Point2D pointer, Region within) {
        getChildren().setAll(Widgets.paragraph(hint.title(), "strong"));
        hint.lines().forEach(line -> getChildren().add(Widgets.paragraph(line)));
        getChildren().add(Widgets.paragraph(String.join("\n", hint.code()), "code"));
        Widgets.setState(this, "refusal", hint.isRefusal());
        setVisible(true);
        applyCss();
        autosize();
        double below = pointer.getY() + GAP;
        relocate(
                Math.rint(Math.max(0, Math.min(pointer.getX() + GAP, within.getWidth() - getWidth() - 4))),
                Math.rint(
                        below + getHeight() <= within.getHeight()
                                ? below
                                : Math.max(0, pointer.getY() - GAP - getHeight())));
    }

    void hide() {
        setVisible(false);
    }
}
