package headwater.app.debug;

import headwater.app.action.Action;
import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.dml.program.RuleValue;
import headwater.runtime.tracking.Detail;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The paused record beside what each rule makes of it, under the buttons that go on. */
public final class PauseView extends StackPane {
    private final PauseModel model;
    private final Label title = Widgets.label("", "strong");
    private final Label trouble = Widgets.paragraph("", "trouble");
    private final TableView<PauseModel.Line> fields = table("paused-record", "Field", "Value");
    private final TableView<PauseModel.Line> rules = table("paused-rules", "Rule", "Gives");

    public PauseView(PauseModel model, ActionRegistry actions) {
        this.model = model;
        title.setId("paused-at");
        trouble.setMaxWidth(Double.MAX_VALUE);
        HBox bar = Widgets.styled(
                Widgets.row(
                        6,
                        button(actions.named("Step"), "debug-step-over"),
                        button(actions.named("Continue"), "play"),
                        button(actions.named("Run to End"), "fast-forward"),
                        title),
                "data-bar");
        bar.setMinHeight(USE_PREF_SIZE);
        HBox.setMargin(title, new Insets(0, 0, 0, 8));
        Widgets.onActivate(
                rules,
                () -> Optional.ofNullable(rules.getSelectionModel().getSelectedItem())
                        .ifPresent(model::goTo));
        HBox tables = Widgets.growing(new HBox(Widgets.growing(fields), Widgets.growing(rules)));
        tables.setMinHeight(0);
        model.isHeld().subscribe(isHeld -> tables.setOpacity(isHeld ? 1 : 0.5));
        VBox paused = new VBox(bar, trouble, tables);
        paused.visibleProperty().bind(model.last().isNotNull());
        Label idle = Widgets.label(
                "Select a flow and press F9 for a breakpoint. A run pauses there and shows the record", "muted");
        idle.visibleProperty().bind(model.last().isNull());
        getChildren().addAll(idle, paused);
        model.last().subscribe(pause -> Optional.ofNullable(pause).ifPresent(this::show));
    }

    @Override
    public void requestFocus() {
        (rules.isVisible() ? rules : fields).requestFocus();
    }

    private void show(Detail.Pause pause) {
        title.setText(model.title(pause));
        trouble.setText(pause.trouble().isEmpty() ? "" : "The condition could not be tested: " + pause.trouble());
        fields.getItems().setAll(PauseModel.fields(pause));
        rules.getItems().setAll(PauseModel.rules(pause));
        rules.getColumns().get(0).setText("Rule of " + PauseModel.taker(pause));
        Widgets.show(rules, !pause.rules().isEmpty());
        // An error is what the user has come for.
        rules.getItems().stream()
                .filter(rule -> rule.outcome() == RuleValue.Outcome.ERROR)
                .findFirst()
                .ifPresent(rules::scrollTo);
    }

    private static Button button(Action action, String symbol) {
        Button button = ActionControls.button(action);
        button.setGraphic(Icons.symbol(symbol));
        return button;
    }

    private static TableView<PauseModel.Line> table(String id, String nameTitle, String textTitle) {
        TableView<PauseModel.Line> table = Widgets.styled(new TableView<>(), "sheet");
        table.setId(id);
        table.setMinSize(0, 0);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_LAST_COLUMN);
        table.getColumns().add(column(nameTitle, PauseModel.Line::name));
        table.getColumns().get(0).setMaxWidth(180);
        table.getColumns().add(column(textTitle, PauseModel.Line::text));
        return table;
    }

    private static TableColumn<PauseModel.Line, PauseModel.Line> column(
            String title, Function<PauseModel.Line, String> text) {
        TableColumn<PauseModel.Line, PauseModel.Line> column = new TableColumn<>(title);
        column.setPrefWidth(140);
        column.setSortable(false);
        column.getStyleClass().add("code");
        column.setCellValueFactory(row -> new SimpleObjectProperty<>(row.getValue()));
        column.setCellFactory(same -> new TableCell<>() {
            @Override
            protected void updateItem(PauseModel.@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                setText(line == null ? null : text.apply(line));
                setTooltip(line == null ? null : Widgets.tooltip(text.apply(line)));
                Widgets.setState(this, "invalid", line != null && line.outcome() == RuleValue.Outcome.ERROR);
                Widgets.setState(this, "null", line != null && line.outcome() == RuleValue.Outcome.UNKNOWN);
            }
        });
        return column;
    }
}
