package headwater.app.canvas;

import headwater.app.action.ActionControls;
import headwater.app.diagram.Areas;
import headwater.app.diagram.Face;
import headwater.app.theme.Widgets;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The text box that lies over a box while it is renamed, or over a note while it is written. */
final class InPlaceView extends Group {
    private final TextField name = Widgets.styled(new TextField(), "in-place", ActionControls.SCRATCH_TEXT);
    private final TextArea note = Widgets.styled(new TextArea(), "in-place", ActionControls.SCRATCH_TEXT);
    private final InPlaceModel model;
    private final ObservableValue<Viewport> viewport;
    private final Node canvas;

    InPlaceView(InPlaceModel model, ObservableValue<Viewport> viewport, Node canvas) {
        this.model = model;
        this.viewport = viewport;
        this.canvas = canvas;
        setManaged(false);
        note.setWrapText(true);
        name.setOnAction(event -> model.finish());
        for (TextInputControl box : List.of(name, note)) {
            box.setManaged(false);
            box.setVisible(false);
            box.textProperty().subscribe((before, typed) -> model.text().set(typed));
            box.focusedProperty().subscribe((before, focused) -> {
                if (!focused && box.isVisible()) {
                    model.finish();
                }
            });
            getChildren().add(box);
        }
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                model.cancel();
            }
        });
        model.target().subscribe((before, target) -> show(target));
        viewport.subscribe((before, now) -> model.finish());
    }

    private void show(InPlaceModel.@Nullable Target target) {
        if (target == null) {
            boolean hadKeyboard = isFocusWithin();
            getChildren().forEach(box -> box.setVisible(false));
            if (hadKeyboard) {
                canvas.requestFocus();
            }
            return;
        }
        Point2D corner = viewport.getValue().toScreen(Areas.topLeft(target.area()));
        Point2D size =
                viewport.getValue().toScreen(Areas.bottomRight(target.area())).subtract(corner);
        TextInputControl box = target.label() == null ? note : name;
        box.setText(model.text().get());
        box.setVisible(true);
        box.requestFocus();
        double width = Math.max(Face.WIDTH, size.getX());
        if (target.label() == null) {
            box.resizeRelocate(corner.getX(), corner.getY(), width, Math.max(Face.HEIGHT, size.getY()));
            box.end();
        } else {
            box.resizeRelocate(corner.getX() + 6, corner.getY() + size.getY() / 2 - 15, width - 12, 30);
            box.selectAll();
        }
    }
}
