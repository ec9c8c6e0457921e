package headwater.app.inspector;

import headwater.app.check.Spot;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The key picker: a chip for each field of the key, and under them the fields that can be added. */
final class KeyEditor extends ValueEditor {
    private static final int SUGGESTIONS = 12;

    private final TextField entry = Widgets.styled(new TextField(), "small-print");
    private final FlowPane chips = Widgets.styled(new FlowPane(entry), "framed", "key-picker");
    private final FlowPane suggestions = new FlowPane(10, 3);
    private final VBox column = new VBox(5, chips, suggestions);
    private final Subscription finishing;

    /** An optional key offers fields once it has been visited. They then stay, so that the form does not jump. */
    private boolean visited;

    KeyEditor(InspectorModel model, FormField field) {
        super(model, field);
        entry.setPromptText("Add a field");
        entry.setPrefWidth(96);
        entry.textProperty().subscribe((before, text) -> suggest());
        entry.setOnAction(event -> addTyped());
        entry.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.BACK_SPACE
                    && entry.getText().isEmpty()
                    && !key().parts().isEmpty()) {
                change(key().without(key().parts().size() - 1));
            }
        });
        chips.setOnMouseClicked(event -> entry.requestFocus());
        finishing = model.document().finishRequests().subscribe(document -> addTyped());
        column.focusWithinProperty().subscribe((before, within) -> {
            visited = true;
            if (within) {
                suggest();
            } else {
                addTyped();
            }
        });
    }

    @Override
    Node node() {
        return column;
    }

    @Override
    void fill() {
        List<String> parts = key().parts();
        chips.getChildren().remove(0, chips.getChildren().size() - 1);
        chips.getChildren()
                .addAll(0, IntStream.range(0, parts.size()).mapToObj(this::chip).toList());
        entry.setPromptText(parts.isEmpty() && field().value() != null ? "{} One group" : "Add a field");
        suggest();
    }

    @Override
    void focus(Spot spot) {
        entry.requestFocus();
    }

    @Override
    void dispose() {
        finishing.unsubscribe();
    }

    private Node chip(int index) {
        String part = key().parts().get(index);
        boolean descending = KeyText.isDescending(part);
        Button name = Widgets.styled(new Button(KeyText.undirected(part)), "flat", "code");
        name.setMnemonicParsing(false);
        name.setGraphic(Icons.symbol(descending ? "arrow-down" : "arrow-up"));
        name.setContentDisplay(ContentDisplay.RIGHT);
        name.setTooltip(Widgets.tooltip(
                (descending ? "Descending" : "Ascending") + ". Click to reverse it; right-click to move it earlier."));
        name.setOnAction(event -> change(key().reversed(index)));
        name.setOnContextMenuRequested(event -> change(key().movedEarlier(index)));
        Button remove = Widgets.iconButton("close", "Remove from the key", () -> change(key().without(index)));
        return Widgets.styled(Widgets.row(0, name, remove), "chip");
    }

    private void suggest() {
        List<String> candidates = key().candidates(field().fieldNames(), entry.getText());
        suggestions.getChildren().clear();
        for (String name : candidates.subList(0, Math.min(SUGGESTIONS, candidates.size()))) {
            suggest(name, () -> change(key().plus(name)));
        }
        if (candidates.size() > SUGGESTIONS) {
            suggestions
                    .getChildren()
                    .add(Widgets.label("type for " + (candidates.size() - SUGGESTIONS) + " more", "caption"));
        }
        if (field().value() == null && entry.getText().isEmpty()) {
            suggest("{} no key", () -> picked("{}"));
        }
        Widgets.show(
                suggestions,
                (visited || field().isProminent()) && !suggestions.getChildren().isEmpty());
    }

    private void suggest(String text, Runnable work) {
        Hyperlink link = Widgets.styled(Widgets.link(text, work), "code");
        link.setFocusTraversable(false);
        suggestions.getChildren().add(link);
    }

    /** Adds the best match; failing that, what was typed, for the checker to judge. */
    private void addTyped() {
        String typed = entry.getText().strip();
        if (typed.startsWith("$") || typed.startsWith("{")) {
            entry.clear();
            picked(typed);
        } else if (!typed.isEmpty()) {
            change(key().plus(key().candidates(field().fieldNames(), typed).stream()
                    .findFirst()
                    .orElse(typed)));
        }
    }

    private void change(KeyText key) {
        boolean hadKeyboard = column.isFocusWithin();
        entry.clear();
        if (hadKeyboard) {
            entry.requestFocus();
        }
        picked(key.parts().isEmpty() ? "" : key.text());
    }

    private KeyText key() {
        return KeyText.parse(field().text()).orElseThrow();
    }
}
