package headwater.editor.grid;

import headwater.editor.CodeLine;
import headwater.editor.Mark;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Draws one cell of a {@link CellTable} while it is not open. */
final class GridCell<R> extends TableCell<R, R> {
    private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

    private final GridColumn<R> column;
    private final Function<R, @Nullable Mark> marks;
    private final CodeLine line = new CodeLine();

    /** @param open is given the row of a double click */
    GridCell(GridColumn<R> column, Function<R, @Nullable Mark> marks, IntConsumer open) {
        this.column = column;
        this.marks = marks;
        setGraphic(line);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
                event.consume();
                open.accept(getIndex());
            }
        });
    }

    @Override
    protected void updateItem(@Nullable R row, boolean empty) {
        super.updateItem(row, empty);
        draw();
    }

    @Override
    protected boolean isItemChanged(R old, R row) {
        return true;
    }

    void draw() {
        // The cell's own item may be a row of an earlier text.
        List<R> rows = getTableView().getItems();
        R row = getIndex() >= 0 && getIndex() < rows.size() ? rows.get(getIndex()) : null;
        Mark mark = row == null ? null : marks.apply(row);
        pseudoClassStateChanged(WRONG, mark != null);
        setTooltip(mark == null ? null : new Tooltip(mark.message()));
        setAccessibleText(row == null ? null : column.text().apply(row));
        GridColumn.Look look =
                row == null ? new GridColumn.Look("", false) : column.look().apply(row);
        line.show(look.text(), look.isRemark());
    }
}
