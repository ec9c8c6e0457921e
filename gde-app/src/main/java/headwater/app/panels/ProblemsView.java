package headwater.app.panels;

import headwater.app.check.Finding;
import headwater.app.check.Spot;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Everything that is wrong or unfinished. A click selects a row's component, and a double click opens its editor. */
public final class ProblemsView extends ListView<Finding> {

    public ProblemsView(ObservableValue<List<Finding>> problems, Consumer<Spot> select, Consumer<Spot> open) {
        setId("problems");
        setPlaceholder(Widgets.label("No problems", "muted"));
        setCellFactory(view -> new FindingCell());
        problems.subscribe(findings -> {
            if (!findings.equals(getItems())) {
                getSelectionModel().clearSelection();
                getItems().setAll(findings);
            }
        });
        Widgets.onPick(this, () -> selected().ifPresent(select));
        Widgets.onActivate(this, () -> selected().ifPresent(open));
    }

    private Optional<Spot> selected() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem()).map(Finding::spot);
    }

    private static final class FindingCell extends ListCell<Finding> {
        /** A cell asks its graphic without saying how wide it is, and so a message would not wrap. */
        @Override
        protected double computePrefHeight(double width) {
            return getGraphic() == null || width < 0
                    ? super.computePrefHeight(width)
                    : getGraphic().prefHeight(width - snappedLeftInset() - snappedRightInset())
                            + snappedTopInset()
                            + snappedBottomInset();
        }

        @Override
        protected void updateItem(@Nullable Finding finding, boolean empty) {
            super.updateItem(finding, empty);
            setPrefWidth(0);
            if (finding == null) {
                setGraphic(null);
                return;
            }
            HBox row = Widgets.row(8, Icons.level(finding.level()));
            Label component =
                    Widgets.label(Objects.requireNonNullElse(finding.spot().component(), ""), "strong");
            Label place = Widgets.label(finding.place(), "muted", "code");
            for (Label part : List.of(component, place)) {
                part.setMinWidth(USE_PREF_SIZE);
                Widgets.show(part, !part.getText().isEmpty());
            }
            row.getChildren().addAll(component, place, Widgets.paragraph(finding.message()));
            row.setAlignment(Pos.TOP_LEFT);
            row.prefWidthProperty().bind(widthProperty().subtract(snappedLeftInset() + snappedRightInset()));
            setGraphic(row);
        }
    }
}
