package headwater.app.theme;

import java.util.function.BiConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Pane;

/**
 * Carries a value from one node to another with the mouse, without the desktop's drag and drop. After that, JavaFX on
 * GTK takes the button to be still down, and a dialog that the drop opens never gets the mouse.
 */
public final class Carrying {
    private static final double TAG_OFFSET = 10;

    private Carrying() {}

    /** To be called when a drag is detected. The source's text follows the pointer. */
    public static void start(Labeled source, Object load) {
        source.getProperties().put(Carrying.class, load);
        source.setCursor(Cursor.CLOSED_HAND);
        Pane window = (Pane) source.getScene().getRoot();
        Label tag = Widgets.label(source.getText(), "hint-card", "carried");
        tag.setManaged(false);
        tag.setMouseTransparent(true);
        tag.setVisible(false);
        window.getChildren().add(tag);
        source.setOnMouseDragged(event -> {
            tag.autosize();
            tag.relocate(event.getSceneX() + TAG_OFFSET, event.getSceneY() + TAG_OFFSET);
            tag.setVisible(true);
        });
        source.setOnMouseReleased(event -> {
            source.setCursor(null);
            window.getChildren().remove(tag);
        });
        source.startFullDrag();
    }

    /** The point of a drop is in the scene. */
    public static <T> void accept(Node target, Class<T> kind, BiConsumer<T, Point2D> onDrop) {
        target.addEventHandler(MouseDragEvent.MOUSE_DRAG_RELEASED, event -> {
            if (event.getGestureSource() instanceof Node source) {
                Object load = source.getProperties().get(Carrying.class);
                if (kind.isInstance(load)) {
                    onDrop.accept(kind.cast(load), new Point2D(event.getSceneX(), event.getSceneY()));
                }
            }
        });
    }
}
