package headwater.app.data;

import headwater.app.theme.Widgets;
import headwater.project.viewing.Cell;
import headwater.project.viewing.Sheet;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The grid of records. */
public final class SheetView extends TableView<Sheet.Row> {
    private static final double CHARACTER_WIDTH = 7.3;
    private static final double PADDING = 26;
    private static final int WIDEST = 64;

    private List<Sheet.Heading> headings = List.of();

    public SheetView(String id) {
        setId(id);
        getStyleClass().add("sheet");
        // Only with a fixed height does the table leave out the cells of columns that are out of sight.
        setFixedCellSize(24);
        setMinSize(0, 0);
    }

    /** The lines that describe the chosen row, which take no room while there are none. */
    static ListView<String> beside(ObservableList<String> lines) {
        ListView<String> details = Widgets.styled(new ListView<>(lines), "lines");
        details.setMinSize(340, 0);
        details.setPrefWidth(340);
        Widgets.showWhile(details, Bindings.isNotEmpty(lines));
        return details;
    }

    void show(Sheet sheet) {
        getSelectionModel().clearSelection();
        if (!sheet.headings().equals(headings)) {
            headings = sheet.headings();
            getItems().clear();
            getColumns()
                    .setAll(IntStream.range(0, headings.size())
                            .mapToObj(this::column)
                            .toList());
        }
        getItems().setAll(sheet.rows());
        scrollTo(0);
    }

    /** Shows other values for the same records. If the columns are the same too, the grid stays where it was scrolled to. */
    public void update(Sheet sheet) {
        if (!namesOf(sheet.headings()).equals(namesOf(headings))) {
            show(sheet);
            return;
        }
        headings = sheet.headings();
        for (int index = 0; index < headings.size(); index++) {
            getColumns().get(index).setPrefWidth(widthOf(headings.get(index)));
        }
        getItems().setAll(sheet.rows());
    }

    private static List<String> namesOf(List<Sheet.Heading> headings) {
        return headings.stream()
                .map(heading -> heading.name() + (heading.isNumber() ? "#" : ""))
                .toList();
    }

    private static double widthOf(Sheet.Heading heading) {
        return Math.ceil(Math.min(WIDEST, heading.width()) * CHARACTER_WIDTH + PADDING);
    }

    private TableColumn<Sheet.Row, Cell> column(int index) {
        Sheet.Heading heading = headings.get(index);
        TableColumn<Sheet.Row, Cell> column = new TableColumn<>(heading.name());
        column.setPrefWidth(widthOf(heading));
        column.setSortable(false);
        column.getStyleClass().add(heading.isNumber() ? "number" : "code");
        column.setCellValueFactory(
                row -> new SimpleObjectProperty<>(row.getValue().cells().get(index)));
        column.setCellFactory(same -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Cell cell, boolean empty) {
                super.updateItem(cell, empty);
                setText(cell == null ? null : cell.text());
                setTooltip(cell != null && cell.text().length() > WIDEST ? Widgets.tooltip(cell.text()) : null);
                Widgets.setState(this, Cell.State.class, cell == null ? null : cell.state());
            }
        });
        return column;
    }
}
