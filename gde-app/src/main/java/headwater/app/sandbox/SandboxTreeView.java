package headwater.app.sandbox;

import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;

/** The sandbox's folders and files; Enter or a double click opens one. */
public final class SandboxTreeView extends TreeView<SandboxTreeModel.Entry> {
    private final SandboxTreeModel model;

    public SandboxTreeView(SandboxTreeModel model, Consumer<Path> open) {
        this.model = model;
        setId("sandbox-tree");
        setCellFactory(view -> new EntryCell());
        Widgets.onActivate(
                this,
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem())
                        .map(TreeItem::getValue)
                        .filter(SandboxTreeModel.Entry::isEditable)
                        .ifPresent(entry -> open.accept(entry.path())));
        model.sandbox()
                .subscribe(sandbox ->
                        setRoot(sandbox == null ? null : item(new SandboxTreeModel.Entry(sandbox.root(), true))));
        model.listings().subscribe(listings -> Optional.ofNullable(getRoot()).ifPresent(this::fill));
    }

    private void fill(TreeItem<SandboxTreeModel.Entry> folder) {
        List<SandboxTreeModel.Entry> entries =
                model.listings().get().get(folder.getValue().path());
        if (entries == null) {
            return;
        }
        if (!entries.equals(
                folder.getChildren().stream().map(TreeItem::getValue).toList())) {
            folder.getChildren().setAll(entries.stream().map(this::item).toList());
        }
        folder.getChildren().forEach(this::fill);
    }

    private TreeItem<SandboxTreeModel.Entry> item(SandboxTreeModel.Entry entry) {
        TreeItem<SandboxTreeModel.Entry> item = new TreeItem<>(entry) {
            @Override
            public boolean isLeaf() {
                return !entry.isFolder();
            }
        };
        item.setExpanded(model.isOpen(entry.path()));
        item.expandedProperty().subscribe((before, open) -> model.setOpen(entry.path(), open));
        return item;
    }

    private static final class EntryCell extends TreeCell<SandboxTreeModel.Entry> {
        @Override
        protected void updateItem(SandboxTreeModel.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setText(entry == null ? null : entry.name());
            setGraphic(entry == null || entry.isFolder() ? null : Icons.file(entry.name()));
            Widgets.setState(this, "folder", entry != null && entry.isFolder());
        }
    }
}
