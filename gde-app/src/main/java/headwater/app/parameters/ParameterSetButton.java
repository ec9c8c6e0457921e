package headwater.app.parameters;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;

/** The toolbar's choice of parameter set. */
public final class ParameterSetButton extends MenuButton {
    private final ParameterSetsModel model;
    private final List<MenuItem> commands;

    public ParameterSetButton(ParameterSetsModel model, List<MenuItem> commands) {
        this.model = model;
        this.commands = commands;
        setId("parameter-set");
        setFocusTraversable(false);
        setMnemonicParsing(false);
        setMaxWidth(220);
        textProperty()
                .bind(model.active()
                        .map(set -> "Set: " + ParameterSetsModel.nameOf(set))
                        .orElse("No parameter set"));
        model.known().subscribe(this::fill);
        model.active().subscribe(set -> Platform.runLater(this::fill));
    }

    private void fill() {
        ToggleGroup group = new ToggleGroup();
        getItems().setAll(List.of(choice("None", null, group)));
        model.known().forEach(set -> getItems().add(choice(ParameterSetsModel.nameOf(set), set, group)));
        getItems().add(new SeparatorMenuItem());
        getItems().addAll(commands);
    }

    private MenuItem choice(String name, @Nullable Path set, ToggleGroup group) {
        RadioMenuItem item = new RadioMenuItem(name);
        item.setMnemonicParsing(false);
        item.setToggleGroup(group);
        item.setSelected(Objects.equals(set, model.active().getValue()));
        item.setOnAction(event -> model.choose(set));
        return item;
    }
}
