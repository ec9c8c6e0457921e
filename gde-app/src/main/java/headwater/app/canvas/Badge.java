package headwater.app.canvas;

import headwater.app.check.Finding;
import headwater.app.theme.Widgets;
import headwater.runtime.tracking.ComponentProgress;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.SVGPath;
import org.jspecify.annotations.Nullable;

/** A small disc on a box, whose mark says what its colour says. */
final class Badge extends Group {
    private final SVGPath mark = Widgets.styled(new SVGPath(), "mark");

    Badge() {
        getStyleClass().add("badge");
        getChildren().addAll(Widgets.styled(new Circle(8.5), "disc"), mark);
        setVisible(false);
    }

    void showCue(Finding.@Nullable Level level) {
        Widgets.setState(this, Finding.Level.class, level);
        setVisible(level != null);
        mark.setContent(level == Finding.Level.TO_DO ? "M-2.2-2A2.2 2.2 0 1 1 0 .2V1M0 4v.1" : "M0-4V.8M0 4v.1");
    }

    void showState(ComponentProgress.@Nullable State state) {
        Widgets.setState(this, ComponentProgress.State.class, state);
        setVisible(state != null);
        if (state != null) {
            mark.setContent(
                    switch (state) {
                        case WAITING -> "";
                        case RUNNING -> "M-2-3.3L3.5 0-2 3.3z";
                        case DONE -> "M-3.5 0l2.5 2.6 4.5-5";
                        case FAILED -> "M-2.8-2.8l5.6 5.6M2.8-2.8l-5.6 5.6";
                        case STOPPED -> "M-2.5-2.5h5v5h-5z";
                    });
        }
    }
}
