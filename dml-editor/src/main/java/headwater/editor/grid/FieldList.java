package headwater.editor.grid;

import headwater.dml.assist.FieldPaths;
import headwater.dml.assist.Help;
import headwater.editor.Controls;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The inputs or the outputs of a function, beside its rules. */
final class FieldList extends VBox {
    private static final double INDENT = 12;

    final ListView<FieldPaths.Entry> list = Controls.styled(new ListView<>(), "dml-fields");

    private final Label note = Controls.styled(new Label(), "dml-missing");
    private Function<FieldPaths.Entry, State> states = entry -> State.PLAIN;

    /** How a field stands with the rules. */
    enum State {
        PLAIN("circle-small", ""),
        USED("check", "A rule uses it"),
        ASSIGNED("check", "A rule gives it a value"),
        DEFAULTED("minus", "No rule: it gets its default, or NULL"),
        MISSING("alert-circle", "It needs a rule");

        final String symbol;
        final String explanation;

        State(String symbol, String explanation) {
            this.symbol = symbol;
            this.explanation = explanation;
        }
    }

    /** @param equip is given each cell as it is made */
    FieldList(String title, Consumer<FieldPaths.Entry> activate, Consumer<ListCell<FieldPaths.Entry>> equip) {
        getStyleClass().add("dml-" + title.toLowerCase(Locale.ROOT));
        list.setFixedCellSize(26);
        list.setPlaceholder(Controls.styled(new Label("Not known yet"), "dml-note"));
        list.setCellFactory(same -> {
            EntryCell cell = new EntryCell();
            cell.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !cell.isEmpty()) {
                    activate.accept(cell.getItem());
                }
            });
            equip.accept(cell);
            return cell;
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && selected() != null) {
                activate.accept(list.getSelectionModel().getSelectedItem());
            }
        });
        setVgrow(list, Priority.ALWAYS);
        setMinSize(60, 0);
        getChildren().addAll(Controls.styled(new HBox(8, new Label(title), note), "dml-heading"), list);
    }

    FieldPaths.@Nullable Entry selected() {
        return list.getSelectionModel().getSelectedItem();
    }

    void show(List<FieldPaths.Entry> entries, Function<FieldPaths.Entry, State> newStates) {
        states = newStates;
        if (!entries.equals(list.getItems())) {
            list.getItems().setAll(entries);
        }
        list.refresh();
        long missing = entries.stream()
                .filter(entry -> states.apply(entry) == State.MISSING)
                .count();
        note.setText(missing == 0 ? "" : missing + " unassigned");
    }

    private final class EntryCell extends ListCell<FieldPaths.Entry> {
        @Override
        protected void updateItem(FieldPaths.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            State state = entry == null ? State.PLAIN : states.apply(entry);
            for (State each : State.values()) {
                pseudoClassStateChanged(
                        PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == state);
            }
            setPrefWidth(0);
            setAccessibleText(entry == null ? null : entry.path());
            setGraphic(entry == null ? null : row(entry, state));
            setTooltip(
                    entry == null
                            ? null
                            : new Tooltip((Help.brief(entry.field().type()) + "\n" + state.explanation).strip()));
        }

        private Node row(FieldPaths.Entry entry, State state) {
            Label name =
                    Controls.styled(new Label(entry.field().name()), entry.holdsFields() ? "dml-group" : "dml-name");
            name.setGraphic(entry.holdsFields() ? null : Controls.symbol(state.symbol));
            name.setMinWidth(USE_PREF_SIZE);
            Region gap = new Region();
            HBox.setHgrow(gap, Priority.ALWAYS);
            Label type = Controls.styled(
                    new Label(entry.holdsFields() ? "" : entry.field().type().form()), "dml-detail");
            // Half a word would say nothing, and the tooltip has the whole type.
            type.widthProperty()
                    .subscribe((before, width) -> type.setVisible(width.doubleValue() + 1 > type.prefWidth(-1)));
            HBox row = new HBox(4, name, gap, type);
            row.setPadding(new Insets(0, 0, 0, Math.max(0, entry.depth() - 1) * INDENT));
            row.setAlignment(Pos.CENTER_LEFT);
            return row;
        }
    }
}
