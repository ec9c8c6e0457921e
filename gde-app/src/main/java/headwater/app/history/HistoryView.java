package headwater.app.history;

import headwater.app.theme.Figures;
import headwater.app.theme.Widgets;
import headwater.cli.inquiry.PastRun;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The table of past runs, beside the details of the chosen one. */
public final class HistoryView extends HBox {
    private final TableView<PastRun> table;

    public HistoryView(HistoryModel model) {
        table = new TableView<>(model.runs());
        table.setId("history");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        Label empty = Widgets.label("", "muted");
        empty.textProperty().bind(model.whenEmpty());
        table.setPlaceholder(empty);
        column("Started", 156, PastRun::started);
        column("Status", 80, RunWords::status).setCellFactory(column -> new StatusCell());
        List.of(
                        column(
                                "Time",
                                68,
                                run -> run.event() == null
                                        ? ""
                                        : Figures.seconds(run.event().seconds())),
                        column("Read", 96, run -> run.counts().get(0)),
                        column("Written", 96, run -> run.counts().get(1)),
                        column("Rejects", 68, run -> run.counts().get(2)))
                .forEach(column -> column.getStyleClass().add("number"));
        table.setPrefWidth(590);
        table.setMinWidth(0);
        model.runs().subscribe(table.getSelectionModel()::clearSelection);
        Widgets.onPick(
                table,
                () -> Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                        .ifPresent(model::choose));

        ListView<String> details = Widgets.lines(model.details());
        details.setId("run-details");
        details.setPlaceholder(Widgets.label("Choose a run to see it on the canvas", "muted"));
        getChildren().addAll(table, Widgets.growing(details));
    }

    @Override
    public void requestFocus() {
        table.requestFocus();
    }

    private TableColumn<PastRun, String> column(String title, double width, Function<PastRun, String> text) {
        TableColumn<PastRun, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setMinWidth(width * 0.95);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        table.getColumns().add(column);
        return column;
    }

    private static final class StatusCell extends TableCell<PastRun, String> {
        @Override
        protected void updateItem(@Nullable String status, boolean empty) {
            super.updateItem(status, empty);
            setText(status);
            Widgets.setState(this, "done", "Finished".equals(status));
            Widgets.setState(this, "running", "Running".equals(status));
            Widgets.setState(this, "failed", "Failed".equals(status) || "Killed".equals(status));
        }
    }
}
