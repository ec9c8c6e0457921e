package headwater.app.debug;

import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.theme.Widgets;
import headwater.graph.model.Flow;
import java.util.Objects;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The inspector's page for a flow: its watcher, its breakpoint and its fields. */
public final class FlowView extends StackPane {
    private static final int FIELDS_SHOWN = 200;

    private final Label title = Widgets.paragraph("", "heading");
    private final Label ports = Widgets.paragraph("", "caption");
    private final CheckBox watcher = new CheckBox("Watcher");
    private final CheckBox breakpoint = new CheckBox("Breakpoint");
    private final TextField condition = Widgets.styled(new TextField(), "code", ActionControls.SCRATCH_TEXT);
    private final Label fields = Widgets.paragraph("", "code");
    private boolean showing;

    public FlowView(FlowModel model, ActionRegistry actions) {
        getStyleClass().addAll("side-panel", "inspector");
        watcher.setId("watcher");
        watcher.setOnAction(event -> model.setWatched(watcher.isSelected()));
        breakpoint.setId("breakpoint");
        breakpoint.setOnAction(event -> model.setBreakpoint(breakpoint.isSelected() ? condition.getText() : null));
        condition.setId("condition");
        condition.setPromptText("Condition; none stops at every record");
        condition.textProperty().subscribe((before, text) -> {
            if (!showing) {
                model.setBreakpoint(text);
            }
        });
        Label complaint = Widgets.paragraph("", "complaint");
        complaint.textProperty().bind(model.complaint());
        VBox pausing = Widgets.styled(
                new VBox(
                        breakpoint,
                        Widgets.paragraph(
                                "Pauses the next run before each record that meets the condition.", "caption"),
                        condition,
                        complaint),
                "field");
        model.complaint().subscribe(text -> Widgets.setState(pausing, "error", !text.isEmpty()));
        VBox form = Widgets.styled(
                new VBox(
                        new VBox(1, title, ports),
                        Widgets.row(
                                8,
                                ActionControls.button(actions.named("Preview")),
                                ActionControls.button(actions.named("View Data"))),
                        Widgets.styled(
                                new VBox(
                                        watcher,
                                        Widgets.paragraph("Keeps the next run's records for View Data.", "caption")),
                                "field"),
                        pausing,
                        new VBox(4, Widgets.label("fields", "caption"), fields)),
                "form");
        getChildren().add(Widgets.panelTabs(new Tab("Flow", Widgets.scrolling(form))));
        model.shown().subscribe(this::show);
    }

    /** Gives the keyboard to the condition. */
    @Override
    public void requestFocus() {
        applyCss();
        condition.requestFocus();
    }

    private void show(FlowModel.@Nullable Shown shown) {
        setVisible(shown != null);
        if (shown == null) {
            return;
        }
        Flow flow = shown.flow();
        title.setText(flow.from().component() + " → " + flow.to().component());
        ports.setText("From the port " + flow.from().port() + " to the port "
                + flow.to().port());
        watcher.setSelected(shown.isWatched());
        breakpoint.setSelected(shown.condition() != null);
        String text = Objects.requireNonNullElse(shown.condition(), "");
        showing = true;
        if (!text.equals(condition.getText())) {
            condition.setText(text);
        }
        showing = false;
        fields.setText(
                shown.format() == null
                        ? "It has no record format yet."
                        : String.join("\n", shown.format().listing(FIELDS_SHOWN)));
    }
}
