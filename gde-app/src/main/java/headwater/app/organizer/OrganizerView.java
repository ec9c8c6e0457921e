package headwater.app.organizer;

import headwater.app.action.ActionControls;
import headwater.app.theme.Carrying;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.graph.component.Category;
import headwater.graph.component.Declaration;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A search box over a tree of components, which can be dragged to the canvas. */
public final class OrganizerView extends VBox {
    private final TextField search = Widgets.styled(new TextField(), ActionControls.SCRATCH_TEXT);
    private final TreeView<Object> tree = new TreeView<>(new TreeItem<>());

    public OrganizerView(OrganizerModel model, Consumer<Declaration> add) {
        search.setId("component-search");
        search.setPromptText("Search components");
        search.textProperty().bindBidirectional(model.search());
        search.setOnAction(event -> model.bestMatch().ifPresent(declaration -> {
            add.accept(declaration);
            search.clear();
        }));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DOWN) {
                tree.requestFocus();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
            }
        });
        tree.setId("organizer");
        tree.setShowRoot(false);
        tree.setCellFactory(view -> new EntryCell());
        Widgets.onActivate(tree, () -> selected().ifPresent(add));
        model.search().subscribe(text -> fill(model));
        model.declarations().subscribe((before, now) -> fill(model));
        setMargin(search, new Insets(10, 12, 6, 12));
        getChildren().addAll(search, Widgets.growing(tree));
    }

    @Override
    public void requestFocus() {
        search.requestFocus();
    }

    private Optional<Declaration> selected() {
        TreeItem<Object> item = tree.getSelectionModel().getSelectedItem();
        return item != null && item.getValue() instanceof Declaration declaration
                ? Optional.of(declaration)
                : Optional.empty();
    }

    private void fill(OrganizerModel model) {
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().clear();
        Optional<Declaration> best = model.bestMatch();
        model.matches().forEach((category, declarations) -> {
            TreeItem<Object> folder = new TreeItem<>(category);
            folder.setExpanded(true);
            declarations.forEach(declaration -> folder.getChildren().add(new TreeItem<>(declaration)));
            tree.getRoot().getChildren().add(folder);
        });
        tree.getRoot().getChildren().stream()
                .flatMap(folder -> folder.getChildren().stream())
                .filter(item -> best.equals(Optional.of(item.getValue())))
                .forEach(tree.getSelectionModel()::select);
    }

    private static final class EntryCell extends TreeCell<Object> {
        EntryCell() {
            setPrefWidth(0);
            setOnDragDetected(event -> {
                if (getItem() instanceof Declaration declaration) {
                    Carrying.start(this, declaration);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Object item, boolean empty) {
            super.updateItem(item, empty);
            Widgets.setState(this, "folder", item instanceof Category);
            if (item instanceof Declaration declaration) {
                setText(declaration.title());
                setGraphic(Icons.component(declaration.type(), declaration.category(), 18));
                setTooltip(Widgets.tooltip((declaration.summary() + "\n\n" + declaration.help()).strip()));
            } else {
                setText(item instanceof Category category ? category.title() : null);
                setGraphic(null);
                setTooltip(null);
            }
        }
    }
}
