package headwater.editor;

import headwater.dml.assist.Completion;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The popup of things to type. The keyboard stays in the editor, which passes on the keys that matter. */
final class CompletionList extends Popup {
    private static final int ROWS = 9;
    private static final double ROW_HEIGHT = 22;
    private static final double WIDTH = 400;

    private final ListView<Completion.Item> list = Controls.styled(new ListView<>(), "dml-completions");
    private final Label help = Controls.styled(new Label(), "dml-note", "dml-completion-help");

    CompletionList(Runnable accept) {
        setHideOnEscape(false);
        setAutoHide(true);
        setConsumeAutoHidingEvents(false);
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(same -> new ItemCell());
        list.setOnMouseClicked(event -> accept.run());
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(item -> help.setText(item == null ? "" : item.help()));
        help.setWrapText(true);
        help.setMinHeight(Region.USE_PREF_SIZE);
        help.visibleProperty().bind(help.textProperty().isNotEmpty());
        help.managedProperty().bind(help.visibleProperty());
        VBox content = Controls.styled(new VBox(list, help), "dml-popup");
        content.setPrefWidth(WIDTH);
        getContent().add(content);
    }

    void show(Node owner, Bounds word, List<Completion.Item> items, boolean selectsFirst) {
        list.getItems().setAll(items);
        list.setPrefHeight(Math.min(ROWS, items.size()) * ROW_HEIGHT + 2);
        list.getSelectionModel().clearSelection();
        if (selectsFirst) {
            list.getSelectionModel().selectFirst();
        }
        show(owner, word.getMinX() - 30, word.getMaxY() + 2);
        // Scrolling styles the cells, and the popup has the theme's colours only while it is shown.
        list.scrollTo(0);
    }

    Completion.@Nullable Item selected() {
        return list.getSelectionModel().getSelectedItem();
    }

    void step(int rows) {
        int index = Math.floorMod(
                list.getSelectionModel().getSelectedIndex() + rows,
                list.getItems().size());
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - ROWS / 2));
    }

    private static final class ItemCell extends ListCell<Completion.Item> {
        private final FontIcon icon = Controls.symbol("variable");
        private final Label name = Controls.styled(new Label("", icon), "dml-name");
        private final Label detail = Controls.styled(new Label(), "dml-detail");
        private final HBox row = new HBox(10, name, detail);

        ItemCell() {
            name.setMinWidth(USE_PREF_SIZE);
            row.setAlignment(Pos.CENTER_LEFT);
            setPrefWidth(0);
            setGraphic(row);
        }

        @Override
        protected void updateItem(Completion.@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            setAccessibleText(item == null ? null : item.text());
            row.setVisible(item != null);
            if (item != null) {
                name.setText(item.text());
                detail.setText(item.detail());
                icon.setIconLiteral(
                        switch (item.kind()) {
                            case FIELD -> "mdi2t-table-column";
                            case VARIABLE -> "mdi2v-variable";
                            case TYPE -> "mdi2s-shape-outline";
                            case KEYWORD -> "mdi2c-code-tags";
                            case FUNCTION -> "mdi2f-function";
                        });
            }
        }
    }
}
