package headwater.app.inspector;

import headwater.app.check.Spot;
import headwater.app.database.SqlWords;
import headwater.app.theme.Widgets;
import headwater.editor.DmlEditor;
import headwater.graph.component.Kind;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;

/** A value that is kept in a file: its path, and a look at what it holds. */
final class FileEditor extends ValueEditor {
    private final CustomTextField path = Widgets.styled(new CustomTextField(), "code");
    private final DmlEditor preview = Widgets.styled(new DmlEditor(DmlEditor.Mode.SNIPPET), "framed");
    private final VBox column;
    private final LiveField live;

    FileEditor(InspectorModel model, FormField field) {
        super(model, field);
        path.textProperty().subscribe((before, text) -> typed(text));
        path.setRight(Widgets.iconButton("folder-open-outline", "Choose a file", () -> model.useFile(field())));
        preview.setEditable(false);
        if (field.kind() instanceof Kind.Sql) {
            preview.setLexer(SqlWords::split);
        }
        Widgets.setState(preview, "read-only", true);
        HBox links = Widgets.row(
                14,
                Widgets.link("Open editor", () -> model.openEditor(field())),
                Widgets.link("Embed a copy", () -> model.embed(field())));
        live = new LiveField(model, inspection -> {});
        column = new VBox(5, path, preview, links);
    }

    @Override
    Node node() {
        return column;
    }

    @Override
    List<Node> footer() {
        return List.of(live);
    }

    @Override
    void fill() {
        setText(path, field().text());
        live.show(field(), field().kind() != null);
        preview.show(field().note().strip());
        Widgets.show(preview, !field().note().isBlank());
    }

    @Override
    void focus(Spot spot) {
        path.requestFocus();
    }

    @Override
    boolean leavesNote() {
        return false;
    }

    @Override
    void dispose() {
        preview.dispose();
        live.dispose();
    }
}
