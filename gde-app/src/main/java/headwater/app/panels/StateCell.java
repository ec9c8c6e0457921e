package headwater.app.panels;

import headwater.app.theme.Widgets;
import headwater.runtime.tracking.ComponentProgress;
import javafx.application.Platform;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;

/** A component's state in words, on as many lines as they take. */
final class StateCell extends TableCell<TrackingModel.Row, Reading> {
    /** A running component waits and goes on many times a second, and its row must not jump each time. */
    private double tallest;

    private int row = -1;

    StateCell() {
        setWrapText(true);
        getStyleClass().add("state");
        // Its width is set during layout, when its row's height has been settled already.
        widthProperty()
                .subscribe(() -> Platform.runLater(() -> {
                    tallest = 0;
                    requestLayout();
                }));
    }

    @Override
    protected void updateItem(@Nullable Reading reading, boolean empty) {
        super.updateItem(reading, empty);
        ComponentProgress progress = reading == null ? null : reading.progress();
        if (row != getIndex() || progress == null || hasEnded(progress.state())) {
            row = getIndex();
            tallest = 0;
        }
        setText(reading == null ? null : reading.state());
        Widgets.setState(this, ComponentProgress.State.class, progress == null ? null : progress.state());
        Widgets.setState(this, "busiest", reading != null && reading.isBusiest());
    }

    private static boolean hasEnded(ComponentProgress.State state) {
        return state != ComponentProgress.State.RUNNING && state != ComponentProgress.State.WAITING;
    }

    @Override
    protected double computePrefHeight(double width) {
        // A row asks without saying how wide the cell is.
        tallest = Math.max(tallest, super.computePrefHeight(getTableColumn().getWidth()));
        // A table cell's skin takes the bottom padding off twice.
        return tallest + snappedBottomInset();
    }
}
