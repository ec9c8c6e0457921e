package headwater.app.panels;

import headwater.app.panels.TrackingModel.Reading;
import headwater.app.panels.TrackingModel.Row;
import headwater.app.theme.Figures;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.runtime.tracking.ComponentProgress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.shape.Polyline;
import org.jspecify.annotations.Nullable;

/** The table of a run's components. */
public final class TrackingView extends TableView<Row> {
    private static final double PLOT_WIDTH = 48;
    private static final double PLOT_HEIGHT = 16;

    public TrackingView(TrackingModel model) {
        super(model.rows());
        setId("tracking");
        setPlaceholder(Widgets.label("Press F5 to run the graph and watch it here", "muted"));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("Component", 140, (cell, reading) -> {
            cell.setText(reading.progress().name());
            Row row = cell.getTableRow().getItem();
            // A node made in the middle of layout is drawn once before it is styled, so the icon is kept.
            if (row != null && (cell.getGraphic() == null || !row.equals(cell.getUserData()))) {
                cell.setUserData(row);
                cell.setGraphic(row.declaration()
                        .map(declaration -> Icons.component(declaration.type(), declaration.category(), 17))
                        .orElse(null));
            }
        });
        TableColumn<Row, Reading> state = column("State", 150, (cell, reading) -> {
            if (cell.getTooltip() == null) {
                cell.setTooltip(Widgets.tooltip(""));
            }
            cell.getTooltip().setText(reading.state());
            cell.setText(reading.state());
            Widgets.setState(
                    cell, ComponentProgress.State.class, reading.progress().state());
        });
        // It is the one column whose text has no bound, so it gets whatever room is spare.
        state.setMinWidth(state.getPrefWidth());
        number("Records in", 96, progress -> countOrBlank(progress.recordsIn()));
        number("Records out", 96, progress -> countOrBlank(progress.recordsOut()));
        column("Rejects", 68, (cell, reading) -> {
                    cell.setText(countOrBlank(reading.progress().rejects()));
                    Widgets.setState(cell, "failed", true);
                })
                .getStyleClass()
                .add("number");
        number("CPU", 60, progress -> Figures.seconds(progress.cpuSeconds()));
        number("Spilled", 72, progress -> progress.spilledBytes() == 0 ? "" : Figures.bytes(progress.spilledBytes()));
        TableColumn<Row, Reading> skew = column(
                "Skew",
                52,
                (cell, reading) -> cell.setText(reading.skew() == null ? "" : Figures.percent(reading.skew())));
        skew.getStyleClass().add("number");
        model.hasSkew().subscribe(skew::setVisible);
        column("Throughput", 140, (cell, reading) -> {
                    cell.setText(String.format("%8s", reading.rate()));
                    Polyline line = cell.getGraphic() instanceof Polyline kept
                            ? kept
                            : Widgets.styled(new Polyline(), "sparkline");
                    line.getPoints().setAll(plot(reading.rates()));
                    cell.setGraphic(line);
                })
                .getStyleClass()
                .add("number");
        getColumns().stream().skip(2).forEach(figures -> figures.setMaxWidth(figures.getPrefWidth() * 1.1));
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
        column.setMinWidth(width * 0.9);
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

    /** The coordinates of a small plot, which needs three readings to say anything. */
    private static List<Double> plot(List<Double> rates) {
        List<Double> coordinates = new ArrayList<>();
        if (rates.size() >= 3) {
            double highest = Math.max(1, Collections.max(rates));
            for (int index = 0; index < rates.size(); index++) {
                coordinates.add(PLOT_WIDTH * index / (rates.size() - 1));
                coordinates.add(PLOT_HEIGHT * (1 - rates.get(index) / highest));
            }
        }
        return coordinates;
    }
}
