package headwater.app.inspector;

import headwater.app.theme.Widgets;
import headwater.graph.component.Kind;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.controlsfx.control.textfield.CustomTextField;

/** A line of text. A size shows what it amounts to, and a path has a chooser. */
final class TextEditor extends ValueEditor {
    private final CustomTextField box = Widgets.styled(new CustomTextField(), "code");
    private final Label amount = Widgets.label("", "caption", "amount");

    TextEditor(InspectorModel model, FormField field) {
        super(model, field);
        box.textProperty().subscribe((before, text) -> typed(text));
        if (field.kind() instanceof Kind.Path || field.kind() instanceof Kind.Connection) {
            box.setRight(Widgets.iconButton("folder-open-outline", "Choose a file", () -> model.browse(field())));
        } else if (field.kind() instanceof Kind.Size) {
            box.setRight(amount);
        }
    }

    @Override
    Node node() {
        return box;
    }

    @Override
    void fill() {
        setText(box, field().text());
        box.setPromptText(
                field().kind() instanceof Kind.Path
                        ? "$AI_SERIAL/name.dat"
                        : field().kind() instanceof Kind.Connection ? "$AI_DB/name.dbc" : field().fallback());
        amount.setText(field().note());
    }

    @Override
    boolean leavesNote() {
        return !(field().kind() instanceof Kind.Size);
    }
}
