package headwater.app.inspector;

import headwater.app.document.GraphDocument;
import headwater.app.theme.Widgets;
import headwater.graph.model.Graph;
import headwater.graph.model.Metadata;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.VBox;

/** The description, owner and categories of the selected component, or else of the graph. */
final class AboutView extends VBox {
    private final GraphDocument document;
    private final Label heading = Widgets.label("", "heading");
    private final TextArea description = new TextArea();
    private final TextField owner = new TextField();
    private final TextField categories = new TextField();
    private boolean showing;

    AboutView(GraphDocument document) {
        this.document = document;
        getStyleClass().add("form");
        getChildren().add(heading);
        description.setWrapText(true);
        description.setPrefRowCount(6);
        add("description", description, "What it is for");
        add("owner", owner, "Who answers for it");
        add("categories", categories, "Such as finance, daily");
        getChildren()
                .add(Widgets.paragraph(
                        "Search Sandbox finds these. A field has them in its comment: // Unit price. @owner finance @categories money",
                        "caption"));
        document.current().subscribe(graph -> show());
        document.selection().subscribe((before, now) -> show());
    }

    private void add(String name, TextInputControl box, String prompt) {
        box.setId("about-" + name);
        box.setPromptText(prompt);
        box.textProperty().subscribe((before, now) -> {
            if (!showing) {
                Metadata typed = typed();
                Optional<String> label = selected();
                document.edit(
                        List.of(name, label),
                        graph -> label.map(own -> graph.update(own, component -> component.withMetadata(typed)))
                                .orElseGet(() -> graph.withMetadata(typed)));
            }
        });
        getChildren().add(new VBox(5, Widgets.label(name, "caption"), box));
    }

    /** What is being typed stays as it is, down to a comma with nothing after it yet. */
    private void show() {
        Graph graph = document.graph();
        heading.setText(selected().orElse(document.title()));
        Metadata said =
                selected().map(label -> graph.component(label).metadata()).orElse(graph.metadata());
        if (!said.equals(typed())) {
            showing = true;
            ValueEditor.setText(description, said.description());
            ValueEditor.setText(owner, said.owner());
            ValueEditor.setText(categories, String.join(", ", said.categories()));
            showing = false;
        }
    }

    private Optional<String> selected() {
        return document.selection()
                .get()
                .onlyComponent()
                .filter(document.graph().components()::containsKey);
    }

    private Metadata typed() {
        return new Metadata(
                description.getText(), owner.getText().strip(), Metadata.categoriesIn(categories.getText()));
    }
}
