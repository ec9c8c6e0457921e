package headwater.app.workbench;

import headwater.app.theme.Widgets;
import headwater.runtime.tracking.RunEvent;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;

/** The line along the bottom of the window. */
final class StatusBar extends HBox {

    StatusBar(WorkbenchModel model, StatusModel status) {
        super(8);
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("status-bar");
        Circle dot = Widgets.styled(new Circle(4), "status-dot");
        status.runStatus().subscribe(state -> Widgets.setState(dot, RunEvent.Status.class, state));
        dot.visibleProperty().bind(status.status().isNotEmpty());
        Label state = new Label();
        state.setId("status");
        state.textProperty().bind(status.status());
        Label notice = Widgets.label("", "danger");
        notice.textProperty().bind(model.notice());
        Label sandbox = Widgets.label("", "muted");
        sandbox.textProperty()
                .bind(model.tree()
                        .sandbox()
                        .map(current -> String.valueOf(current.root().getFileName())));
        Label message = Widgets.label("", "muted");
        message.setId("job-message");
        message.textProperty().bind(status.message());
        Label repository = Widgets.label("", "muted");
        repository.setId("repository-message");
        repository.textProperty().bind(model.tools().repository.message());
        List.of(state, notice, sandbox).forEach(label -> label.setMinWidth(Region.USE_PREF_SIZE));
        getChildren().addAll(dot, state, notice, message, Widgets.spacer(), repository, sandbox);
    }
}
