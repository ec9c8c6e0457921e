package headwater.app.workbench;

import headwater.app.action.Action;
import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.parameters.ParameterSetButton;
import headwater.app.places.RunOnButton;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The buttons over the canvas. */
final class Toolbar extends HBox {
    private static final double LEAST_FIND_WIDTH = 106;
    private static final double FULL_FIND_WIDTH = 180;

    Toolbar(WorkbenchModel model, ActionRegistry actions) {
        super(6);
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("main-toolbar");
        Button run = ActionControls.button(actions.named("Run"), "accent");
        run.setId("run");
        run.setGraphic(Icons.symbol("play"));
        Button stop = ActionControls.button(actions.named("Stop"), "danger");
        stop.setId("stop");
        stop.setGraphic(Icons.symbol("stop"));
        getChildren().addAll(run, stop);
        Stream.of("Preview", "Deploy")
                .forEach(name -> getChildren().add(ActionControls.button(actions.named(name), "flat")));
        for (List<String> group : List.of(
                List.of("Save", "Undo", "Redo"), List.of("Phase −", "Phase +", "Checkpoint"), List.of("Tidy", "Fit"))) {
            getChildren().add(new Separator(Orientation.VERTICAL));
            group.forEach(name -> getChildren().add(ActionControls.button(actions.named(name), "flat")));
        }
        Action find = actions.named("Find a Command");
        Button palette = Widgets.growing(ActionControls.button(find, "palette-button"));
        palette.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        // It takes what room the others leave.
        palette.setPrefWidth(LEAST_FIND_WIDTH);
        Label prompt = Widgets.label("", "muted");
        prompt.textProperty()
                .bind(palette.widthProperty()
                        .map(width -> width.doubleValue() < FULL_FIND_WIDTH ? "Find" : "Find a command"));
        palette.setGraphic(
                Widgets.row(8, prompt, Widgets.spacer(), Widgets.label(ActionControls.shortcutText(find), "caption")));
        Node place = new RunOnButton(model.runOn(), menuItems(actions, "Run on a Host", "Run on Spark"));
        Node sets = new ParameterSetButton(
                model.parameterSets(),
                menuItems(actions, "New Parameter Set", "Edit Parameter Set", "Sandbox Parameters"));
        Region gap = new Region();
        setHgrow(gap, Priority.SOMETIMES);
        getChildren().addAll(gap, place, sets, palette);
    }

    private static List<MenuItem> menuItems(ActionRegistry actions, String... names) {
        return Stream.of(names)
                .map(actions::named)
                .map(ActionControls::menuItem)
                .toList();
    }
}
