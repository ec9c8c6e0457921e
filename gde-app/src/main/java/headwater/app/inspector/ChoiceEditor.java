package headwater.app.inspector;

import headwater.app.check.Spot;
import headwater.app.theme.Widgets;
import headwater.graph.component.Kind;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** One of some options: side by side if they fit, else in a drop-down list. */
final class ChoiceEditor extends ValueEditor {
    private static final int CHARACTERS_THAT_FIT = 30;

    private final List<Kind.Option> options;
    private final ComboBox<String> list = new ComboBox<>();
    private final HBox segments = Widgets.styled(new HBox(), "framed", "segments");
    private final ToggleGroup group = new ToggleGroup();
    private final boolean fits;

    ChoiceEditor(InspectorModel model, FormField field) {
        super(model, field);
        options = field.kind() instanceof Kind.Choice choice ? choice.options() : List.of();
        fits = options.stream().mapToInt(option -> option.label().length() + 2).sum() <= CHARACTERS_THAT_FIT;
        for (Kind.Option option : options) {
            ToggleButton segment = Widgets.growing(new ToggleButton(option.label()));
            segment.setMaxWidth(Double.MAX_VALUE);
            segment.setToggleGroup(group);
            segments.getChildren().add(segment);
            list.getItems().add(option.label());
        }
        group.selectedToggleProperty().subscribe((before, now) -> {
            if (now == null) {
                group.selectToggle(before);
            } else {
                picked(options.get(group.getToggles().indexOf(now)).value());
            }
        });
        list.setMaxWidth(Double.MAX_VALUE);
        list.valueProperty()
                .subscribe((before, label) ->
                        picked(options.get(list.getItems().indexOf(label)).value()));
    }

    @Override
    Node node() {
        return fits ? segments : list;
    }

    @Override
    void fill() {
        int index = options.stream()
                .map(Kind.Option::value)
                .toList()
                .indexOf(field().textOrFallback().strip());
        group.selectToggle(group.getToggles().get(index));
        list.getSelectionModel().select(index);
    }

    @Override
    void focus(Spot spot) {
        (fits ? (Node) group.getSelectedToggle() : list).requestFocus();
    }
}
