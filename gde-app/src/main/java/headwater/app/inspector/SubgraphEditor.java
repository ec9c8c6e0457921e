package headwater.app.inspector;

import headwater.app.check.Spot;
import headwater.app.theme.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;

/** What a subgraph holds: the path of a graph file, or word of an embedded graph, and the ways between the two. */
final class SubgraphEditor extends ValueEditor {
    private final CustomTextField path = Widgets.styled(new CustomTextField(), "code");
    private final Label embedded = Widgets.label("");
    private final Node save = Widgets.row(
            14,
            Widgets.link("Open", () -> model.enter(field())),
            Widgets.link("Save as file…", () -> model.saveGraphAsFile(field())));
    private final HBox links = Widgets.row(
            14,
            Widgets.link("Open", () -> model.openEditor(field())),
            Widgets.link("Embed a copy", () -> model.embedGraph(field())));
    private final VBox column = new VBox(5, path, links, embedded, save);

    SubgraphEditor(InspectorModel model, FormField field) {
        super(model, field);
        path.setPromptText("$AI_MP/name.mp");
        path.textProperty().subscribe((before, text) -> typed(text));
        path.setRight(Widgets.iconButton("folder-open-outline", "Choose a graph", () -> model.useFile(field())));
    }

    @Override
    Node node() {
        return column;
    }

    @Override
    void fill() {
        boolean isEmbedded = !field().fallback().isEmpty();
        setText(path, field().text());
        embedded.setText(field().fallback());
        Widgets.show(path, !isEmbedded);
        Widgets.show(links, !field().text().isBlank());
        Widgets.show(embedded, isEmbedded);
        Widgets.show(save, isEmbedded);
    }

    @Override
    void focus(Spot spot) {
        path.requestFocus();
    }
}
