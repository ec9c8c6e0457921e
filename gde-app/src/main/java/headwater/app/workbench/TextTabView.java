package headwater.app.workbench;

import headwater.app.check.Finding;
import headwater.app.document.EmbeddedDocument;
import headwater.app.document.Marks;
import headwater.app.document.TextDocument;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.editor.DmlEditor;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A tab's DML editor, over a line that gives the caret's place and the first problem. */
final class TextTabView extends VBox {
    private final DmlEditor editor = new DmlEditor(DmlEditor.Mode.PAGE);
    private final Subscription subscriptions;

    /** @param grid another view of the same text, if it has one */
    TextTabView(TextDocument document, @Nullable Node grid) {
        Label problem = Widgets.label("", "small-print");
        Label place = Widgets.label("", "caption");
        place.setMinWidth(USE_PREF_SIZE);
        place.textProperty().bind(editor.caretPlace());
        getChildren()
                .addAll(
                        Widgets.growing(grid == null ? editor : withGrid(grid)),
                        Widgets.styled(Widgets.row(8, problem, Widgets.spacer(), place), "editor-bar"));
        editor.setOnEdit(document::type);
        Path file =
                document instanceof EmbeddedDocument ? null : document.file().path();
        subscriptions = Subscription.combine(
                document.text().subscribe(editor::show),
                document.problems().subscribe(findings -> {
                    editor.setMarks(Marks.of(findings, file));
                    Optional<Finding> worst = Finding.worst(findings);
                    problem.setText(worst.map(Finding::describe).orElse(""));
                    problem.setGraphic(
                            worst.map(Finding::level).map(Icons::level).orElse(null));
                }),
                document.caretRequests().subscribe(spot -> editor.goTo(spot.line(), spot.column())));
    }

    @Override
    public void requestFocus() {
        editor.requestFocus();
    }

    private Node withGrid(Node grid) {
        return Widgets.styled(Widgets.panelTabs(new Tab("Grid", grid), new Tab("Text", editor)), "bottom-panel");
    }

    void dispose() {
        subscriptions.unsubscribe();
        Platform.runLater(editor::dispose);
    }
}
