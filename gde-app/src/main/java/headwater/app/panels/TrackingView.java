package headwater.app.panels;

import headwater.app.panels.TrackingModel.Row;
import headwater.app.theme.Figures;
import headwater.app.theme.Widgets;
import headwater.runtime.tracking.ComponentProgress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.shape.Polyline;
import org.jspecify.annotations.Nullable;

/** The table of a run's components. */
public final class TrackingView extends TableView<Row> {
    private static final double PLOT_WIDTH = 40;
    private static final double PLOT_HEIGHT = 16;
    private static final double NARROWEST_STATE = 110;
    private static final double DIGIT_WIDTH = 7.3;
    private static final double CELL_PADDING = 16;
    private static final double SCROLL_BAR = 12;

    private final TrackingModel model;

    public TrackingView(TrackingModel model) {
        super(model.rows());
        this.model = model;
        setId("tracking");
        setPlaceholder(Widgets.label("Press F5 to run the graph and watch it here", "muted"));
        column("Component", 150, () -> new SubjectCell(model, this::setOpen));
        TableColumn<Row, Reading> state = column("State", NARROWEST_STATE, StateCell::new);
        number("Records in", 80, reading -> countOrBlank(reading.recordsIn()));
        number("Records out", 84, reading -> countOrBlank(reading.recordsOut()));
        number("Bytes", 68, reading -> bytesOrBlank(reading.bytes()));
        figure("Rejects", 58, (cell, reading) -> {
                    cell.setText(
                            reading.progress() == null
                                    ? ""
                                    : countOrBlank(reading.progress().rejects()));
                    cell.setOnMouseClicked(event -> {
                        if (cell.getText() != null && !cell.getText().isEmpty()) {
                            model.showRejects(cell.getTableRow().getItem());
                        }
                    });
                })
                .getStyleClass()
                .add("rejects");
        ofComponent("CPU", 50, progress -> Figures.seconds(progress.cpuSeconds()));
        ofComponent("Spilled", 68, progress -> bytesOrBlank(progress.spilledBytes()))
                .visibleProperty()
                .bind(model.hasSpilled());
        number("Skew", 46, reading -> reading.skew() == null ? "" : Figures.percent(reading.skew()))
                .visibleProperty()
                .bind(model.hasSkew());
        figure("Throughput", 120, (cell, reading) -> {
            cell.setText(String.format("%7s", reading.rate()));
            Polyline line =
                    cell.getGraphic() instanceof Polyline kept ? kept : Widgets.styled(new Polyline(), "sparkline");
            line.getPoints().setAll(plot(reading.rates()));
            cell.setGraphic(line);
        });
        giveSpareRoomTo(state);
        Widgets.onPick(
                this,
                () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(model::select));
        Widgets.onActivate(this, () -> setSelectedOpen(row -> !row.subject().isOpen()));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                event.consume();
                setSelectedOpen(row -> event.getCode() == KeyCode.RIGHT);
            }
        });
    }

    /** Figures are never squeezed: when there is no room left, the table scrolls. */
    private void giveSpareRoomTo(TableColumn<Row, Reading> flexible) {
        List<TableColumn<Row, ?>> others =
                getColumns().stream().filter(column -> !column.equals(flexible)).toList();
        Runnable fit = () -> flexible.setPrefWidth(Math.max(
                NARROWEST_STATE,
                getWidth()
                        - SCROLL_BAR
                        - others.stream()
                                .filter(TableColumn::isVisible)
                                .mapToDouble(TableColumn::getWidth)
                                .sum()));
        widthProperty().subscribe((before, now) -> fit.run());
        getVisibleLeafColumns().subscribe(fit);
        others.forEach(column -> column.widthProperty().subscribe((before, now) -> fit.run()));
        widthProperty().subscribe(width -> getColumns().get(0).setPrefWidth(Math.max(150, width.doubleValue() * 0.21)));
    }

    private void setSelectedOpen(Predicate<Row> isOpen) {
        Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(row -> setOpen(row, isOpen.test(row)));
    }

    private void setOpen(Row row, boolean isOpen) {
        int index = getItems().indexOf(row);
        model.setOpen(row, isOpen);
        getSelectionModel().clearAndSelect(index);
        if (isOpen) {
            scrollTo(index);
        }
    }

    private TableColumn<Row, Reading> ofComponent(
            String title, double width, Function<ComponentProgress, String> text) {
        return number(title, width, reading -> reading.progress() == null ? "" : text.apply(reading.progress()));
    }

    private TableColumn<Row, Reading> number(String title, double width, Function<Reading, String> text) {
        return figure(title, width, (cell, reading) -> cell.setText(text.apply(reading)));
    }

    private TableColumn<Row, Reading> figure(
            String title, double width, BiConsumer<TableCell<Row, Reading>, Reading> fill) {
        TableColumn<Row, Reading> column = column(title, width, () -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Reading reading, boolean empty) {
                super.updateItem(reading, empty);
                if (reading == null) {
                    setText(null);
                    setGraphic(null);
                } else {
                    fill.accept(this, reading);
                    double needed = getText().length() * DIGIT_WIDTH + CELL_PADDING;
                    getTableColumn().setMinWidth(Math.max(getTableColumn().getMinWidth(), needed));
                }
            }
        });
        column.getStyleClass().add("number");
        return column;
    }

    private TableColumn<Row, Reading> column(String title, double width, Supplier<TableCell<Row, Reading>> cells) {
        TableColumn<Row, Reading> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(cell -> cell.getValue().reading());
        column.setCellFactory(same -> cells.get());
        getColumns().add(column);
        return column;
    }

    private static String bytesOrBlank(long bytes) {
        return bytes == 0 ? "" : Figures.bytes(bytes);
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
