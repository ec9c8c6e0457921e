package headwater.editor.grid;

import headwater.dml.assist.Analysis;
import headwater.dml.outline.Edit;
import headwater.dml.outline.Range;
import headwater.dml.outline.RefusedEdit;
import headwater.editor.Controls;
import headwater.editor.DmlEditor;
import headwater.editor.Mark;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/**
 * Rows of a text, edited in place. Each keystroke in a cell edits the text at once, so nothing waits to be committed,
 * and Escape takes the cell's edits back. While a cell is open the rows stay as they were.
 */
final class CellTable<R> extends TableView<R> {
    private static final double ROW_HEIGHT = 26;
    private static final double LEAST_EDITOR_WIDTH = 110;

    /** Why the last edit was refused; empty if it was not. */
    final StringProperty complaint = new SimpleStringProperty("");

    final DmlEditor editor = Controls.styled(new DmlEditor(DmlEditor.Mode.CELL), "dml-cell-editor");

    private final GridOwner owner;
    private final Rows<R> rows;
    private final List<GridColumn<R>> columns;
    private final ColumnWidths<R> widths;
    private String text = "";
    private String function = "";
    private NavigableMap<Integer, Mark> marks = new TreeMap<>();
    private @Nullable Session session;

    /** What a table's rows are. */
    interface Rows<R> {
        List<R> read(String text);

        /** Says that the rows last read are in the table. */
        default void shown() {}

        /** The part of the text whose mistakes are the row's. */
        Range extent(R row);

        /** Says that a cell has been left, with other text than it had. */
        default void changed(R row, int column, String textBefore, String typed) {}
    }

    /** An open cell. */
    private final class Session {
        final int row;
        final int column;
        final String before = text;
        final Function<String, Edit> editing;

        Session(int row, int column, Function<String, Edit> editing) {
            this.row = row;
            this.column = column;
            this.editing = editing;
        }
    }

    CellTable(GridOwner owner, Rows<R> rows, List<GridColumn<R>> columns) {
        this.owner = owner;
        this.rows = rows;
        this.columns = columns;
        getStyleClass().add("dml-grid");
        setFixedCellSize(ROW_HEIGHT);
        setMinSize(0, 0);
        widths = new ColumnWidths<>(this, columns);
        getSelectionModel().setCellSelectionEnabled(true);
        for (int index = 0; index < columns.size(); index++) {
            getColumns().add(column(index));
        }
        // It floats over its cell, since the table reuses cells as it likes.
        editor.setManaged(false);
        editor.setVisible(false);
        addEventFilter(ScrollEvent.SCROLL, event -> close());
        editor.setAnalysis(Analysis.NONE);
        editor.setOnEdit(this::typed);
        editor.setCommand("Enter", () -> leave(0));
        editor.setCommand("Tab", () -> leave(1));
        editor.setCommand("Shift+Tab", () -> leave(-1));
        editor.setCommand("Esc", this::abandon);
        editor.focusWithinProperty().subscribe((before, within) -> {
            // The rows cannot be replaced in the middle of the click that takes the keyboard.
            Session open = session;
            Platform.runLater(() -> {
                if (!within && open != null && open.equals(session)) {
                    close();
                }
            });
        });
        editor.addEventHandler(MouseEvent.MOUSE_PRESSED, Event::consume);
        // The table would take the arrows and the like from the open cell.
        editor.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isNavigationKey() || event.getCode() == KeyCode.SPACE) {
                event.consume();
            }
        });
        setKey("Enter", () -> openSelected(""));
        addEventHandler(KeyEvent.KEY_TYPED, event -> {
            String typed = event.getCharacter();
            if (isFocused()
                    && !event.isShortcutDown()
                    && !typed.isBlank()
                    && !Character.isISOControl(typed.charAt(0))) {
                openSelected(typed);
            }
        });
    }

    /** Has a key do something while no cell is open. */
    void setKey(String key, Runnable work) {
        KeyCombination combination = KeyCombination.valueOf(key);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (session == null && combination.match(event)) {
                event.consume();
                work.run();
            }
        });
    }

    String text() {
        return text;
    }

    void show(String newText) {
        if (!newText.equals(text)) {
            text = newText;
            session = null;
            reread();
        }
    }

    void setFunction(String name) {
        function = name;
    }

    void setMarks(List<Mark> newMarks) {
        marks = new TreeMap<>();
        newMarks.stream().limit(200).forEach(mark -> marks.putIfAbsent(mark.offsetIn(text), mark));
        if (session == null) {
            redraw();
        }
    }

    void reread() {
        int row = selectedIndex();
        int column = selectedColumn();
        if (editor.isFocusWithin()) {
            requestFocus();
        }
        editor.setVisible(false);
        getItems().setAll(rows.read(text));
        widths.measure();
        rows.shown();
        redraw();
        if (row >= 0 && !getItems().isEmpty()) {
            getSelectionModel()
                    .clearAndSelect(
                            Math.min(row, getItems().size() - 1), getColumns().get(column));
        }
    }

    int selectedIndex() {
        return getSelectionModel().getSelectedIndex();
    }

    /** The selected row, once any open cell has been closed. */
    @Nullable
    R selected() {
        close();
        return getSelectionModel().getSelectedItem();
    }

    /** Makes an edit that is a step of undo, and selects the first row that starts in or after what it inserts. */
    boolean apply(Supplier<Edit> maker) {
        close();
        try {
            Edit edit = maker.get();
            complaint.set("");
            owner.edit(new Object(), edit.applyTo(text));
            selectFrom(edit.from());
            return true;
        } catch (RefusedEdit refused) {
            complaint.set(refused.getMessage());
            return false;
        }
    }

    void selectFrom(int offset) {
        int before = (int) getItems().stream()
                .takeWhile(row -> rows.extent(row).from() < offset)
                .count();
        select(Math.min(before, getItems().size() - 1), selectedColumn());
    }

    void select(int row, int column) {
        if (row >= 0 && row < getItems().size()) {
            getSelectionModel().clearAndSelect(row, getColumns().get(column));
            if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(row);
            }
            widths.bringIntoSight(column);
        }
        requestFocus();
    }

    /** Opens a cell with its text selected, and types over that. What has no cell to edit is shown in the text. */
    void open(int row, int column, String typed) {
        close();
        if (row < 0 || row >= getItems().size()) {
            return;
        }
        R item = getItems().get(row);
        GridColumn<R> described = columns.get(column);
        Function<String, Edit> editing = described.editing().apply(item);
        String cell = described.text().apply(item);
        if (editing == null || cell.contains("\n")) {
            if (typed.isEmpty()) {
                owner.showInText(rows.extent(item));
            }
            return;
        }
        select(row, column);
        session = new Session(row, column, editing);
        editor.setSurroundings(
                described.content() == GridColumn.Content.WORDS ? null : function,
                described.content() == GridColumn.Content.TARGET,
                described.choices());
        editor.show(cell);
        if (!getChildren().contains(editor)) {
            getChildren().add(editor);
        }
        editor.setVisible(true);
        requestLayout();
        applyCss();
        layout();
        editor.select(new Range(0, cell.length()));
        if (!typed.isEmpty()) {
            editor.type(typed);
        } else if (!described.choices().isEmpty()) {
            editor.complete();
        }
    }

    void close() {
        Session ended = session;
        if (ended != null) {
            session = null;
            R row = getItems().get(ended.row);
            reread();
            if (!ended.before.equals(text)) {
                rows.changed(row, ended.column, ended.before, editor.text().strip());
            }
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (session != null && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.layout();
            IndexedCell<?> row = flow.getVisibleCell(session.row);
            Bounds line = row == null ? null : sceneToLocal(row.localToScene(row.getLayoutBounds()));
            if (line != null) {
                double before = getColumns().subList(0, session.column).stream()
                        .mapToDouble(TableColumn::getWidth)
                        .sum();
                double left = snapPositionX(line.getMinX() + before);
                editor.resizeRelocate(
                        left,
                        snapPositionY(line.getMinY()),
                        Math.min(
                                getWidth() - left,
                                Math.max(
                                        LEAST_EDITOR_WIDTH,
                                        getColumns().get(session.column).getWidth())),
                        ROW_HEIGHT);
            }
        }
    }

    private void openSelected(String typed) {
        open(selectedIndex(), selectedColumn(), typed);
    }

    private int selectedColumn() {
        return getSelectionModel().getSelectedCells().isEmpty()
                ? 0
                : Math.max(0, getSelectionModel().getSelectedCells().get(0).getColumn());
    }

    /** While the cell's text cannot be taken, the whole text is as it was before the cell was opened. */
    private void typed(String cell) {
        Session open = session;
        if (open != null) {
            try {
                text = open.editing.apply(cell).applyTo(open.before);
                complaint.set("");
            } catch (RefusedEdit refused) {
                text = open.before;
                complaint.set(refused.getMessage());
            }
            owner.edit(open, text);
        }
    }

    private void abandon() {
        Session open = session;
        if (open != null) {
            text = open.before;
            owner.edit(open, text);
            complaint.set("");
            close();
        }
    }

    /** Closes the cell, unless its text was refused, and opens the next one in a direction that can be edited. */
    private void leave(int direction) {
        Session open = session;
        if (open == null || !complaint.get().isEmpty()) {
            return;
        }
        close();
        int cells = getItems().size() * columns.size();
        for (int cell = open.row * columns.size() + open.column + direction;
                direction != 0 && cell >= 0 && cell < cells;
                cell += direction) {
            if (columns.get(cell % columns.size()).editing().apply(getItems().get(cell / columns.size())) != null) {
                open(cell / columns.size(), cell % columns.size(), "");
                return;
            }
        }
    }

    /** Unlike a refresh, this keeps the cells. */
    private void redraw() {
        for (Node cell : lookupAll(".table-cell")) {
            if (cell instanceof GridCell<?> own) {
                own.draw();
            }
        }
    }

    private TableColumn<R, R> column(int index) {
        TableColumn<R, R> column = new TableColumn<>(columns.get(index).title());
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
        column.setCellFactory(same -> new GridCell<>(columns.get(index), this::markOf, row -> open(row, index, "")));
        return column;
    }

    private @Nullable Mark markOf(R row) {
        Range extent = rows.extent(row);
        Map.Entry<Integer, Mark> first = marks.ceilingEntry(extent.from());
        return first != null && first.getKey() < extent.to() ? first.getValue() : null;
    }
}
