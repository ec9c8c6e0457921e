package headwater.app.inspector;

import atlantafx.base.controls.ToggleSwitch;
import headwater.graph.component.Kind;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;

/** On or off. */
final class SwitchEditor extends ValueEditor {
    private final ToggleSwitch toggle = new ToggleSwitch();

    SwitchEditor(InspectorModel model, FormField field) {
        super(model, field);
        toggle.setSelected(Kind.Flag.isTrue(field.textOrFallback()));
        toggle.selectedProperty().subscribe((before, on) -> picked(on.toString()));
        toggle.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> toggle.requestFocus());
        toggle.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE) {
                toggle.setSelected(!toggle.isSelected());
                event.consume();
            }
        });
    }

    @Override
    Node node() {
        return toggle;
    }

    @Override
    void fill() {
        toggle.setSelected(Kind.Flag.isTrue(field().textOrFallback()));
    }
}
