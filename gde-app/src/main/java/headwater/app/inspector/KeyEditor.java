package headwater.app.inspector;

import headwater.app.check.Spot;
import headwater.app.organizer.Matching;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.dml.outline.Edit;
import headwater.dml.outline.KeyOutline;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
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
                change(key().remove(key().parts().size() - 1));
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
        List<KeyOutline.Part> parts = key().parts();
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
        KeyOutline.Part part = key().parts().get(index);
        Button name = Widgets.styled(
                new Button((part.field() + " " + String.join(" ", part.otherModifiers())).strip()), "flat", "code");
        name.setMnemonicParsing(false);
        name.setGraphic(Icons.symbol(part.isDescending() ? "arrow-down" : "arrow-up"));
        name.setContentDisplay(ContentDisplay.RIGHT);
        name.setTooltip(Widgets.tooltip((part.isDescending() ? "Descending" : "Ascending")
                + ". Click to reverse it; drag it, or press Alt and an arrow, to move it."));
        name.setOnAction(event -> changeAndFocus(key().reverse(index), index));
        name.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int position = index + (event.getCode() == KeyCode.LEFT ? -1 : event.getCode() == KeyCode.RIGHT ? 1 : 0);
            if (event.isAltDown()
                    && position != index
                    && position >= 0
                    && position < key().parts().size()) {
                event.consume();
                changeAndFocus(key().move(index, position), position);
            } else if (event.getCode() == KeyCode.DELETE) {
                change(key().remove(index));
            }
        });
        Button remove = Widgets.iconButton("close", "Remove from the key", () -> change(key().remove(index)));
        remove.setFocusTraversable(false);
        HBox chip = Widgets.styled(Widgets.row(0, name, remove), "chip");
        // The buttons keep mouse events from reaching the chip's handlers.
        chip.addEventFilter(MouseEvent.DRAG_DETECTED, event -> chip.startFullDrag());
        chip.setOnMouseDragEntered(
                event -> Widgets.setState(chip, "targeted", chips.getChildren().contains(event.getGestureSource())));
        chip.setOnMouseDragExited(event -> Widgets.setState(chip, "targeted", false));
        chip.addEventFilter(MouseDragEvent.MOUSE_DRAG_RELEASED, event -> {
            int dragged = chips.getChildren().indexOf(event.getGestureSource());
            if (dragged >= 0 && dragged != index) {
                change(key().move(dragged, index));
            }
        });
        return chip;
    }

    private void changeAndFocus(Edit edit, int chip) {
        change(edit);
        ((HBox) chips.getChildren().get(chip)).getChildren().get(0).requestFocus();
    }

    /** The fields not yet in the key that match what has been typed, best first. */
    private List<String> candidates(String typed) {
        Set<String> taken = key().parts().stream().map(KeyOutline.Part::field).collect(Collectors.toSet());
        return field().fieldNames().stream()
                .filter(name -> !taken.contains(name) && Matching.rank(typed, name, "") >= 0)
                .sorted(Comparator.comparingInt(name -> Matching.rank(typed, name, "")))
                .toList();
    }

    private void suggest() {
        List<String> candidates = candidates(entry.getText());
        suggestions.getChildren().clear();
        for (String name : candidates.subList(0, Math.min(SUGGESTIONS, candidates.size()))) {
            suggest(name, () -> change(key().add(name)));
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
            change(key().add(candidates(typed).stream().findFirst().orElse(typed)));
        }
    }

    private void change(Edit edit) {
        String text = edit.applyTo(field().text());
        boolean hadKeyboard = column.isFocusWithin();
        entry.clear();
        if (hadKeyboard) {
            entry.requestFocus();
        }
        picked(text.matches("[{};\\s]*") ? "" : text);
    }

    private KeyOutline key() {
        return KeyOutline.of(field().text()).orElseThrow();
    }
}
