package headwater.editor.grid;

import java.util.Arrays;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Makes each column of a table as wide as its texts. Spare room is shared out, and with none the table scrolls. */
final class ColumnWidths<R> {
    private static final double CHARACTER_WIDTH = 7.25;
    private static final double PADDING = 14;
    private static final double SCROLL_BAR = 12;
    private static final int MOST_CHARACTERS = 80;

    private final TableView<R> table;
    private final List<GridColumn<R>> columns;
    private final double[] needed;

    ColumnWidths(TableView<R> table, List<GridColumn<R>> columns) {
        this.table = table;
        this.columns = columns;
        needed = new double[columns.size()];
        table.widthProperty().subscribe((before, now) -> share());
    }

    /** To be called when the rows have changed. */
    void measure() {
        Arrays.setAll(needed, index -> Math.ceil(characters(columns.get(index)) * CHARACTER_WIDTH + PADDING));
        share();
    }

    void bringIntoSight(int column) {
        double left = table.getColumns().stream()
                .limit(column)
                .mapToDouble(TableColumn::getWidth)
                .sum();
        double right = left + table.getColumns().get(column).getWidth();
        for (Node node : table.lookupAll(".virtual-flow > .scroll-bar")) {
            if (node instanceof ScrollBar bar && bar.getOrientation() == Orientation.HORIZONTAL && bar.isVisible()) {
                bar.setValue(Math.min(left, Math.max(bar.getValue(), right - room())));
            }
        }
    }

    private int characters(GridColumn<R> column) {
        int longest = table.getItems().stream()
                .mapToInt(row -> column.look().apply(row).text().length())
                .max()
                .orElse(0);
        return Math.max(column.title().length(), Math.min(MOST_CHARACTERS, longest));
    }

    private void share() {
        double spare = Math.max(0, room() - Arrays.stream(needed).sum());
        double shares = columns.stream().mapToDouble(GridColumn::width).sum();
        for (int index = 0; index < needed.length; index++) {
            table.getColumns()
                    .get(index)
                    .setPrefWidth(needed[index]
                            + Math.floor(spare * columns.get(index).width() / shares));
        }
    }

    private double room() {
        return table.getWidth() - SCROLL_BAR;
    }
}
