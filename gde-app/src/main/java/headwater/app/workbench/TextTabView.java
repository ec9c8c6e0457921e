package headwater.app.workbench;

import headwater.app.check.Finding;
import headwater.app.check.Spot;
import headwater.app.database.ConnectionView;
import headwater.app.database.SqlWords;
import headwater.app.document.EmbeddedDocument;
import headwater.app.document.Marks;
import headwater.app.document.Services;
import headwater.app.document.TextDocument;
import headwater.app.editing.Declarations;
import headwater.app.editing.DmlPane;
import headwater.app.editing.RenameDialog;
import headwater.app.editing.RenameModel;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.dml.text.Span;
import headwater.editor.DmlEditor;
import headwater.editor.Mark;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A tab's editor, over a line that gives the first problem and the caret's place. */
final class TextTabView extends VBox {
    private final TextDocument document;
    private final DmlEditor editor = new DmlEditor(DmlEditor.Mode.PAGE);
    private final @Nullable DmlPane pane;
    private final Subscription subscriptions;

    /** @param grid another view of a text that is not DML, if it has one */
    TextTabView(TextDocument document, @Nullable Node grid, Services services, TabsModel tabs) {
        this.document = document;
        pane = document.isDml() ? new DmlPane(document, editor, services, surroundings(services, tabs)) : null;
        Label problem = Widgets.label("", "small-print", "first-problem");
        problem.setOnMouseClicked(event ->
                Finding.worst(document.problems().getValue()).ifPresent(finding -> goTo(finding.spot(), tabs)));
        Label place = Widgets.label("", "caption");
        place.setMinWidth(USE_PREF_SIZE);
        place.textProperty().bind(editor.caretPlace());
        getChildren()
                .addAll(
                        Widgets.growing(pane != null ? pane : grid == null ? editor : withGrid(grid)),
                        Widgets.styled(Widgets.row(8, problem, Widgets.spacer(), place), "editor-bar"));
        if (SqlWords.suits(document)) {
            editor.setLexer(SqlWords::split);
        } else if (Stream.of(".txt", ".md").anyMatch(document.file().name()::endsWith)) {
            editor.treatAsProse();
        }
        editor.setOnEdit(document::type);
        subscriptions = Subscription.combine(
                document.text().subscribe(editor::show),
                document.problems().subscribe(findings -> {
                    List<Mark> marks = Marks.of(findings, ownFile());
                    editor.setMarks(marks);
                    if (pane != null) {
                        pane.setMarks(marks);
                    }
                    Optional<Finding> worst = Finding.worst(findings);
                    problem.setText(worst.map(Finding::describe).orElse("")
                            + (findings.size() > 1 ? "  (and " + (findings.size() - 1) + " more)" : ""));
                    problem.setGraphic(
                            worst.map(Finding::level).map(Icons::level).orElse(null));
                }),
                document.caretRequests().subscribe(this::putCaret));
    }

    @Override
    public void requestFocus() {
        (pane != null ? pane : editor).requestFocus();
    }

    void dispose() {
        subscriptions.unsubscribe();
        document.close();
        if (pane != null) {
            pane.dispose();
        }
        Platform.runLater(editor::dispose);
    }

    private @Nullable Path ownFile() {
        return document instanceof EmbeddedDocument ? null : document.file().path();
    }

    private void goTo(Spot spot, TabsModel tabs) {
        if (spot.file() == null || spot.file().equals(ownFile())) {
            putCaret(spot);
        } else {
            tabs.goToFile(spot);
        }
    }

    private void putCaret(Spot spot) {
        if (pane != null) {
            pane.showText();
        }
        editor.goTo(spot.line(), spot.column());
    }

    private DmlPane.Surroundings surroundings(Services services, TabsModel tabs) {
        return new DmlPane.Surroundings() {
            @Override
            public void goTo(Spot spot) {
                TextTabView.this.goTo(spot, tabs);
            }

            @Override
            public void goToDeclaration(Span declaration) {
                Declarations.goTo(declaration, document.user(), tabs);
            }

            @Override
            public void rename(int offset, String name) {
                RenameModel.start(
                        document,
                        offset,
                        name,
                        services,
                        tabs.documents(),
                        tabs,
                        model -> RenameDialog.show(getScene().getWindow(), model));
            }
        };
    }

    private Node withGrid(Node grid) {
        return Widgets.styled(
                Widgets.panelTabs(
                        new Tab(grid instanceof ConnectionView ? "Connection" : "Grid", grid), new Tab("Text", editor)),
                "bottom-panel");
    }
}
