package headwater.app.panels;

import headwater.app.panels.TrackingModel.Reading;
import headwater.app.panels.TrackingModel.Row;
import headwater.app.theme.Figures;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.runtime.tracking.ComponentProgress;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.shape.Polyline;
import org.jspecify.annotations.Nullable;

/** The table of a run's components. */
public final class TrackingView extends TableView<Row> {
    private static final double PLOT_WIDTH = 80;
    private static final double PLOT_HEIGHT = 16;

    public TrackingView(TrackingModel model) {
        super(model.rows());
        setId("tracking");
        setPlaceholder(Widgets.label("Press F5 to run the graph and watch it here", "muted"));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("Component", 190, (cell, reading) -> {
            cell.setText(reading.progress().name());
            cell.setGraphic(Optional.ofNullable(cell.getTableRow().getItem())
                    .flatMap(Row::declaration)
                    .map(declaration -> Icons.component(declaration.type(), declaration.category(), 17))
                    .orElse(null));
        });
        column("State", 170, (cell, reading) -> {
            cell.setText(reading.state());
            Widgets.setState(
                    cell, ComponentProgress.State.class, reading.progress().state());
        });
        number("Records in", 120, progress -> countOrBlank(progress.recordsIn()));
        number("Records out", 120, progress -> countOrBlank(progress.recordsOut()));
        column("Rejects", 90, (cell, reading) -> {
                    cell.setText(countOrBlank(reading.progress().rejects()));
                    Widgets.setState(cell, "failed", true);
                })
                .getStyleClass()
                .add("number");
        number("CPU", 80, progress -> Figures.seconds(progress.cpuSeconds()));
        number("Spilled", 90, progress -> progress.spilledBytes() == 0 ? "" : Figures.bytes(progress.spilledBytes()));
        column("Throughput", 190, (cell, reading) -> {
                    cell.setText(reading.rate());
                    cell.setGraphic(plot(reading.rates()));
                })
                .getStyleClass()
                .add("number");
        Widgets.onPick(
                this,
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(model::select));
    }

    private void number(String title, double width, Function<ComponentProgress, String> text) {
        column(title, width, (cell, reading) -> cell.setText(text.apply(reading.progress())))
                .getStyleClass()
                .add("number");
    }

    private TableColumn<Row, Reading> column(
            String title, double width, BiConsumer<TableCell<Row, Reading>, Reading> fill) {
        TableColumn<Row, Reading> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(cell -> cell.getValue().reading());
        column.setCellFactory(ignored -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Reading reading, boolean empty) {
                super.updateItem(reading, empty);
                if (reading == null) {
                    setText(null);
                    setGraphic(null);
                } else {
                    fill.accept(this, reading);
                }
            }
        });
        getColumns().add(column);
        return column;
    }

    private static String countOrBlank(long count) {
        return count == 0 ? "" : Figures.count(count);
    }

    private static @Nullable Node plot(List<Double> rates) {
        if (rates.size() < 2) {
            return null;
        }
        double highest = Math.max(1, Collections.max(rates));
        Polyline line = Widgets.styled(new Polyline(), "sparkline");
        for (int index = 0; index < rates.size(); index++) {
            line.getPoints()
                    .addAll(PLOT_WIDTH * index / (rates.size() - 1), PLOT_HEIGHT * (1 - rates.get(index) / highest));
        }
        return line;
    }
}
