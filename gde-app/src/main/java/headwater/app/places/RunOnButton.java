package headwater.app.places;

import headwater.app.run.RunOn;
import headwater.app.theme.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The toolbar's choice of where the graph runs. */
public final class RunOnButton extends MenuButton {
    public RunOnButton(RunOnModel model, List<MenuItem> commands) {
        setId("run-on");
        setFocusTraversable(false);
        setMnemonicParsing(false);
        setMaxWidth(220);
        setMinWidth(USE_PREF_SIZE);
        disableProperty().bind(commands.get(0).disableProperty());
        model.active().subscribe(place -> {
            setText(place.briefTitle());
            setTooltip(Widgets.tooltip("Where the graph runs. " + place.title()));
            Widgets.setState(this, "away", !place.equals(RunOn.HERE));
        });
        getItems().setAll(commands);
        setOnShowing(event -> {
            getItems()
                    .setAll(Stream.concat(Stream.of(RunOn.HERE), model.recent().stream())
                            .map(place -> choice(place, model))
                            .toList());
            getItems().add(new SeparatorMenuItem());
            getItems().addAll(commands);
        });
    }

    private static MenuItem choice(RunOn place, RunOnModel model) {
        RadioMenuItem item = new RadioMenuItem(place.title());
        item.setMnemonicParsing(false);
        item.setSelected(place.equals(model.active().getValue()));
        item.setOnAction(event -> model.choose(place));
        return item;
    }
}
