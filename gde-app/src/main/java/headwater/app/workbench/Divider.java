package headwater.app.workbench;

import javafx.beans.property.DoubleProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/**
 * The line that resizes a panel at the edge of a row or column. Unlike in a split pane, the panel keeps its size in
 * pixels whatever sizes the window goes through.
 */
final class Divider extends Region {
    private static final double SMALLEST = 96;
    private static final double LARGEST_SHARE = 0.7;
    private static final double GRIP = 4;

    private final Rectangle grip = new Rectangle(0, 0, Color.TRANSPARENT);

    Divider(Region panel, Side edge, double size) {
        boolean upright = edge.isVertical();
        DoubleProperty extent = upright ? panel.prefWidthProperty() : panel.prefHeightProperty();
        extent.set(size);
        (upright ? panel.minWidthProperty() : panel.minHeightProperty()).set(SMALLEST);
        getStyleClass().add("divider");
        setMinSize(1, 1);
        setPrefSize(1, 1);
        // In front of both neighbours, which its grip overlaps.
        setViewOrder(-1);
        setCursor(upright ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        grip.setManaged(false);
        getChildren().add(grip);
        setOnMouseDragged(event -> {
            Point2D pointer = getParent().sceneToLocal(event.getSceneX(), event.getSceneY());
            Bounds room = getParent().getLayoutBounds();
            double wanted = switch (edge) {
                case LEFT -> pointer.getX();
                case TOP -> pointer.getY();
                case RIGHT -> room.getWidth() - pointer.getX();
                case BOTTOM -> room.getHeight() - pointer.getY();
            };
            extent.set(Math.max(
                    SMALLEST, Math.min(wanted, LARGEST_SHARE * (upright ? room.getWidth() : room.getHeight()))));
        });
    }

    @Override
    protected void layoutChildren() {
        boolean upright = getHeight() > getWidth();
        grip.setX(upright ? -1 : 0);
        grip.setY(upright ? 0 : -1);
        grip.setWidth(getWidth() + (upright ? GRIP : 0));
        grip.setHeight(getHeight() + (upright ? 0 : GRIP));
    }
}
