package headwater.app.data;

import headwater.app.theme.Widgets;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A component's rejected records with their reasons, beside the one that is chosen. */
public final class RejectsView extends VBox {
    private final SheetView grid = new SheetView("rejects");

    public RejectsView(RejectsModel model) {
        grid.setPlaceholder(Widgets.label("The records that a run rejects appear here, with the reasons", "muted"));
        model.sheet().subscribe(sheet -> {
            grid.show(sheet);
            // The grid cuts a long reason, and the chosen row's is shown whole.
            grid.getSelectionModel().selectFirst();
        });
        TextArea details = Widgets.styled(new TextArea(), "code", "output", "beside");
        details.setId("reject");
        details.setEditable(false);
        details.setWrapText(true);
        Widgets.showWhile(details, details.textProperty().isNotEmpty());
        grid.getSelectionModel()
                .selectedItemProperty()
                .subscribe(row -> details.setText(
                        row == null ? "" : String.join("\n", row.details().get())));

        ComboBox<String> component = new ComboBox<>(model.components());
        component.setId("rejecting");
        model.component().subscribe(component::setValue);
        component
                .valueProperty()
                .subscribe((before, label) -> Optional.ofNullable(label)
                        .filter(chosen -> !chosen.equals(model.component().get()))
                        .ifPresent(model::choose));
        model.components()
                .subscribe(() -> Platform.runLater(
                        () -> component.setValue(model.component().get())));
        Label summary = Widgets.label("", "muted");
        summary.setId("rejects-summary");
        summary.textProperty().bind(model.summary());
        HBox bar = Widgets.styled(Widgets.row(8, component, summary), "data-bar");
        bar.setMinHeight(USE_PREF_SIZE);
        Widgets.showWhile(bar, Bindings.isNotEmpty(model.components()));
        HBox middle = Widgets.growing(new HBox(Widgets.growing(grid), details));
        middle.setMinHeight(0);
        getChildren().addAll(bar, middle);
    }

    @Override
    public void requestFocus() {
        grid.requestFocus();
    }
}
