package headwater.app.sandbox;

import headwater.app.action.ActionControls;
import headwater.app.database.TableActions;
import headwater.app.database.TableSource;
import headwater.app.theme.Carrying;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.project.versions.FileState;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The sandbox's folders and files; Enter or a double click opens one, and one can be dragged to the canvas. */
public final class SandboxTreeView extends TreeView<SandboxTreeModel.Entry> {
    private final SandboxTreeModel model;

    /** What can be done to files. */
    public interface Commands {
        void open(Path file);

        void view(TableSource table);

        void newFile(Path folder);

        void newFolder(Path folder);

        void rename(Path path);

        void delete(Path path);
    }

    public SandboxTreeView(SandboxTreeModel model, Commands commands) {
        this.model = model;
        setId("sandbox-tree");
        setCellFactory(view -> new EntryCell());
        Widgets.onActivate(
                this,
                () -> selected().ifPresent(entry -> {
                    model.tableOf(entry).ifPresent(commands::view);
                    if (entry.isEditable()) {
                        commands.open(entry.path());
                    }
                }));
        // Keeps F2 and Undo from reaching the graph.
        getStyleClass().add(ActionControls.SCRATCH_TEXT);
        setContextMenu(menu(commands));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F2 || event.getCode() == KeyCode.DELETE) {
                event.consume();
                changeable().ifPresent(event.getCode() == KeyCode.F2 ? commands::rename : commands::delete);
            }
        });
        model.sandbox()
                .subscribe(sandbox ->
                        setRoot(sandbox == null ? null : item(new SandboxTreeModel.Entry(sandbox.root(), true))));
        model.listings().subscribe(listings -> Optional.ofNullable(getRoot()).ifPresent(this::fill));
        model.marks().subscribe((before, now) -> refresh());
        model.tables().subscribe(tables -> Optional.ofNullable(getRoot()).ifPresent(this::fill));
    }

    /** Adds to the menu something that can be done to some files or folders. */
    public void offer(String text, Predicate<SandboxTreeModel.Entry> suits, Consumer<Path> work) {
        MenuItem item = menuItem(
                text, () -> selected().map(SandboxTreeModel.Entry::path).ifPresent(work));
        item.visibleProperty()
                .bind(getSelectionModel()
                        .selectedItemProperty()
                        .map(row -> suits.test(row.getValue()))
                        .orElse(false));
        getContextMenu().getItems().add(item);
    }

    private ContextMenu menu(Commands commands) {
        MenuItem rename = menuItem("Rename…", () -> changeable().ifPresent(commands::rename));
        MenuItem delete = menuItem("Delete…", () -> changeable().ifPresent(commands::delete));
        MenuItem view =
                menuItem("View Data", () -> selected().flatMap(model::tableOf).ifPresent(commands::view));
        ContextMenu menu = new ContextMenu(
                view,
                menuItem("New File…", () -> folder().ifPresent(commands::newFile)),
                menuItem("New Folder…", () -> folder().ifPresent(commands::newFolder)),
                rename,
                delete);
        menu.setOnShowing(event -> {
            view.setVisible(selected().flatMap(model::tableOf).isPresent());
            List.of(rename, delete).forEach(item -> item.setDisable(changeable().isEmpty()));
        });
        return menu;
    }

    private static MenuItem menuItem(String text, Runnable work) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> work.run());
        return item;
    }

    private Optional<SandboxTreeModel.Entry> selected() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem()).map(TreeItem::getValue);
    }

    private Optional<Path> changeable() {
        return selected().filter(entry -> !model.isFixed(entry)).map(SandboxTreeModel.Entry::path);
    }

    /** Where a new file goes. It is opened, so that the file is seen. */
    private Optional<Path> folder() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem())
                .map(item -> item.getValue().isFolder() || item.getValue().isFile() ? item : item.getParent())
                .map(item -> item.getValue().isFolder() ? item : item.getParent())
                .or(() -> Optional.ofNullable(getRoot()))
                .map(item -> {
                    item.setExpanded(true);
                    return item.getValue().path();
                });
    }

    private void fill(TreeItem<SandboxTreeModel.Entry> folder) {
        List<SandboxTreeModel.Entry> entries = (folder.getValue().isConnection() ? model.tables() : model.listings())
                .get()
                .get(folder.getValue().path());
        if (entries == null || folder.isLeaf()) {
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
                return !entry.isFolder() && !entry.isConnection();
            }
        };
        item.setExpanded(model.isOpen(entry.path()));
        item.expandedProperty().subscribe((before, open) -> {
            if (!entry.isConnection()) {
                model.setOpen(entry.path(), open);
            } else if (open) {
                model.listTables(entry.path());
            }
        });
        return item;
    }

    private final class EntryCell extends TreeCell<SandboxTreeModel.Entry> {
        EntryCell() {
            // A double click opens the file, and must not also open its row, which connects.
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (event.getClickCount() > 1 && getItem() != null && getItem().isConnection()) {
                    event.consume();
                }
            });
            setOnDragDetected(event -> {
                String table = getItem() == null ? null : getItem().table();
                if (table != null) {
                    Carrying.start(this, new TableActions.Table(getItem().path(), table));
                } else if (getItem() != null && getItem().isFile()) {
                    Carrying.start(this, getItem().path());
                }
            });
        }

        @Override
        protected void updateItem(SandboxTreeModel.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setText(entry == null ? null : entry.name());
            String remark = entry == null ? null : entry.remark();
            setTooltip(remark == null ? null : Widgets.tooltip(remark));
            setGraphic(
                    entry == null || entry.isFolder() || remark != null
                            ? null
                            : entry.isFile() ? Icons.file(entry.name()) : Icons.symbol("table-large"));
            Widgets.setState(this, "folder", entry != null && entry.isFolder());
            mark(
                    entry == null || !(entry.isFile() || entry.isFolder())
                            ? null
                            : model.marks().get().get(entry.path()));
        }

        private void mark(@Nullable FileState state) {
            Widgets.setState(this, FileState.class, state);
            setContentDisplay(state != null && getItem().isFolder() ? ContentDisplay.RIGHT : ContentDisplay.LEFT);
            if (state != null) {
                boolean isFolder = getItem().isFolder();
                setTooltip(Widgets.tooltip(
                        isFolder
                                ? "It holds changes that are not checked in"
                                : state == FileState.LEFT_OUT
                                        ? "It may be data, so it is checked in only when it is chosen"
                                        : "Not checked in: " + state.word()));
                setGraphic(Icons.symbol(
                        isFolder
                                ? "circle-medium"
                                : switch (state) {
                                    case NEW -> "plus-box-outline";
                                    case CHANGED, REMOVED -> "pencil-outline";
                                    case CONFLICT -> "alert";
                                    case LEFT_OUT -> "minus-box-outline";
                                },
                        "file-mark"));
            }
        }
    }
}
