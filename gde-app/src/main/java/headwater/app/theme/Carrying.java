package headwater.app.theme;

import java.util.function.BiConsumer;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;

/**
 * Carries a value from one node to another with the mouse, without the desktop's drag and drop. After that, JavaFX on
 * GTK takes the button to be still down, and a dialog that the drop opens never gets the mouse.
 */
public final class Carrying {
    private Carrying() {}

    /** To be called when a drag is detected. */
    public static void start(Node source, Object load) {
        source.getProperties().put(Carrying.class, load);
        source.setCursor(Cursor.CLOSED_HAND);
        source.setOnMouseReleased((MouseEvent event) -> source.setCursor(null));
        source.startFullDrag();
    }

    public static <T> void accept(Node target, Class<T> kind, BiConsumer<T, MouseEvent> onDrop) {
        target.addEventHandler(MouseDragEvent.MOUSE_DRAG_RELEASED, event -> {
            if (event.getGestureSource() instanceof Node source) {
                Object load = source.getProperties().get(Carrying.class);
                if (kind.isInstance(load)) {
                    onDrop.accept(kind.cast(load), event);
                }
            }
        });
    }
}
