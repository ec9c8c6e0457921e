package headwater.app.panels;

import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** Names a row of Tracking, after the arrow that opens it. */
final class SubjectCell extends TableCell<TrackingModel.Row, Reading> {
    private static final double INDENT = 24;

    private final TrackingModel model;
    private final FontIcon chevron = Icons.symbol("chevron-right");
    private final Button arrow = Widgets.styled(new Button("", chevron), "flat", "icon-only");
    private final HBox marks = Widgets.row(2, arrow);
    /** The table measures its rows by passing them all through one cell, so what a row needs is made only once. */
    private final Map<String, Node> icons = new HashMap<>();

    private TrackingModel.@Nullable Row shown;

    SubjectCell(TrackingModel model, BiConsumer<TrackingModel.Row, Boolean> setOpen) {
        this.model = model;
        getStyleClass().add("subject");
        arrow.setFocusTraversable(false);
        arrow.setOnAction(event -> Optional.ofNullable(shown)
                .ifPresent(row -> setOpen.accept(row, !row.subject().isOpen())));
    }

    @Override
    protected void updateItem(@Nullable Reading reading, boolean empty) {
        super.updateItem(reading, empty);
        TrackingModel.Row row =
                reading == null ? null : getTableView().getItems().get(getIndex());
        if (!Objects.equals(row, shown)) {
            shown = row;
            setText(row == null ? null : row.subject().title());
            setGraphic(row == null ? null : marksFor(row.subject()));
        }
    }

    private Node marksFor(TrackingModel.Subject subject) {
        chevron.setRotate(subject.isOpen() ? 90 : 0);
        arrow.setAccessibleText("The parts of " + subject.title());
        arrow.setVisible(subject.canOpen());
        marks.setPadding(new Insets(0, 0, 0, INDENT * (subject.path().size() - 1)));
        marks.getChildren().retainAll(arrow);
        model.declarationOf(subject.component())
                .filter(declaration -> subject.path().size() == 1)
                .map(declaration -> icons.computeIfAbsent(
                        declaration.type(), type -> Icons.component(type, declaration.category(), 17)))
                .ifPresent(marks.getChildren()::add);
        return marks;
    }
}
