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
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** A tab's DML editor, over a line that gives the caret's place and the first problem. */
final class TextTabView extends VBox {
    private final DmlEditor editor = new DmlEditor(DmlEditor.Mode.PAGE);
    private final Subscription subscriptions;

    TextTabView(TextDocument document) {
        Label problem = Widgets.label("", "small-print");
        Label place = Widgets.label("", "caption");
        place.setMinWidth(USE_PREF_SIZE);
        place.textProperty().bind(editor.caretPlace());
        getChildren()
                .addAll(
                        Widgets.growing(editor),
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

    void dispose() {
        subscriptions.unsubscribe();
        Platform.runLater(editor::dispose);
    }
}
