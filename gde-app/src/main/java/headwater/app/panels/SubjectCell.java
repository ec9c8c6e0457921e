package headwater.app.panels;

import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Names a row of Tracking, after the arrow that opens it. */
final class SubjectCell extends TableCell<TrackingModel.Row, Reading> {
    private static final double INDENT = 24;

    private final TrackingModel model;
    private final BiConsumer<TrackingModel.Row, Boolean> setOpen;
    private TrackingModel.@Nullable Row shown;

    SubjectCell(TrackingModel model, BiConsumer<TrackingModel.Row, Boolean> setOpen) {
        this.model = model;
        this.setOpen = setOpen;
        getStyleClass().add("subject");
    }

    @Override
    protected void updateItem(@Nullable Reading reading, boolean empty) {
        super.updateItem(reading, empty);
        TrackingModel.Row row =
                reading == null ? null : getTableView().getItems().get(getIndex());
        // A node made in the middle of layout is drawn once before it is styled, so the icon is kept.
        if (!Objects.equals(row, shown)) {
            shown = row;
            setText(row == null ? null : row.subject().title());
            setGraphic(row == null ? null : marks(row));
        }
    }

    private Node marks(TrackingModel.Row row) {
        TrackingModel.Subject subject = row.subject();
        Button arrow = Widgets.iconButton(
                subject.isOpen() ? "chevron-down" : "chevron-right",
                "The parts of " + subject.title(),
                () -> setOpen.accept(row, !subject.isOpen()));
        arrow.setVisible(subject.canOpen());
        arrow.setFocusTraversable(false);
        HBox marks = Widgets.row(2, arrow);
        marks.setPadding(new Insets(0, 0, 0, INDENT * (subject.path().size() - 1)));
        model.declarationOf(subject.component())
                .filter(declaration -> subject.path().size() == 1)
                .ifPresent(declaration ->
                        marks.getChildren().add(Icons.component(declaration.type(), declaration.category(), 17)));
        return marks;
    }
}
