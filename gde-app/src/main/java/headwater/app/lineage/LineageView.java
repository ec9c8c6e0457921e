package headwater.app.lineage;

import headwater.app.action.ActionControls;
import headwater.app.check.Finding;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.project.lineage.Trace;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selection's fields, beside the dataset fields that the chosen one comes from or reaches. */
public final class LineageView extends HBox {
    private final ListView<LineageModel.Start> fields;

    public LineageView(LineageModel model) {
        fields = Widgets.growing(new ListView<>(model.fields()));
        fields.setId("lineage-fields");
        fields.setPlaceholder(Widgets.label("Select a component or a flow", "muted"));
        fields.setCellFactory(view -> new FieldCell());
        Widgets.onPick(
                fields,
                () -> Optional.ofNullable(fields.getSelectionModel().getSelectedItem())
                        .ifPresent(model.chosen()::set));
        Runnable showChosen = () -> fields.getSelectionModel()
                .select(model.fields().indexOf(model.chosen().get()));
        model.fields().subscribe(() -> Platform.runLater(showChosen));
        model.chosen().subscribe(start -> showChosen.run());
        TextField filter = Widgets.growing(Widgets.styled(new TextField(), ActionControls.SCRATCH_TEXT));
        filter.setPromptText("Find a field");
        filter.textProperty().bindBidirectional(model.filter());
        VBox left = new VBox(Widgets.styled(Widgets.row(4, filter), "data-bar", "panel-bar"), fields);
        left.setMinSize(240, 0);
        left.setMaxWidth(240);

        ListView<LineageModel.Row> rows = Widgets.growing(new ListView<>(model.rows()));
        rows.setId("lineage");
        rows.setCellFactory(view -> new RowCell());
        Label empty = Widgets.label("", "muted");
        empty.textProperty().bind(model.whenEmpty());
        rows.setPlaceholder(empty);
        Supplier<Optional<Trace.End>> selected = () ->
                Optional.ofNullable(rows.getSelectionModel().getSelectedItem()).map(LineageModel.Row::end);
        Widgets.onPick(rows, () -> selected.get().ifPresent(model::pointAt));
        Widgets.onActivate(rows, () -> selected.get().ifPresent(model::visit));
        Label title = Widgets.label("", "strong");
        title.textProperty().bind(model.chosen().map(start -> start.place() + "." + start.field()));
        VBox right = Widgets.styled(
                new VBox(Widgets.styled(Widgets.row(12, directions(model), title), "data-bar", "panel-bar"), rows),
                "next-column");
        right.setMinSize(0, 0);
        getChildren().addAll(left, Widgets.growing(right));
    }

    @Override
    public void requestFocus() {
        fields.requestFocus();
    }

    private static HBox directions(LineageModel model) {
        HBox segments = Widgets.styled(new HBox(), "framed", "segments");
        segments.setMinWidth(USE_PREF_SIZE);
        for (boolean isDownstream : List.of(false, true)) {
            ToggleButton segment = new ToggleButton(isDownstream ? "Downstream" : "Upstream");
            model.downstream().subscribe(now -> segment.setSelected(now == isDownstream));
            segment.setOnAction(event -> {
                segment.setSelected(true);
                model.downstream().set(isDownstream);
            });
            segments.getChildren().add(segment);
        }
        return segments;
    }

    private static final class FieldCell extends ListCell<LineageModel.Start> {
        @Override
        protected void updateItem(LineageModel.@Nullable Start start, boolean empty) {
            super.updateItem(start, empty);
            setPrefWidth(0);
            setText(start == null ? null : start.field());
        }
    }

    private static final class RowCell extends ListCell<LineageModel.Row> {
        @Override
        protected void updateItem(LineageModel.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setPrefWidth(0);
            setGraphic(null);
            if (row != null) {
                Trace.End end = row.end();
                Label name = Widgets.label(row.text(), "code");
                name.setMinWidth(USE_PREF_SIZE);
                Widgets.show(name, end != null);
                Node icon = end == null
                        ? Icons.symbol("information-outline")
                        : end.unknown() == null ? Icons.symbol("table") : Icons.level(Finding.Level.TO_DO);
                setGraphic(Widgets.row(8, icon, name, Widgets.label(row.note(), "muted")));
            }
        }
    }
}
