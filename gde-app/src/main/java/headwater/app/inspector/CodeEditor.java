package headwater.app.inspector;

import headwater.app.check.Inspection;
import headwater.app.check.Spot;
import headwater.app.database.SqlWords;
import headwater.app.database.TableActions;
import headwater.app.document.Marks;
import headwater.app.editing.Declarations;
import headwater.app.theme.Widgets;
import headwater.dml.assist.Analysis;
import headwater.editor.DmlEditor;
import headwater.graph.component.Kind;
import headwater.graph.model.Value;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Embedded DML. An unset transform or format shows its skeleton, and typing in that sets it. */
final class CodeEditor extends ValueEditor {
    private final DmlEditor editor;
    private final FlowPane links = new FlowPane(14, 2);
    private final VBox column;
    private final LiveField live;
    private boolean isInspected;

    CodeEditor(InspectorModel model, FormField field) {
        super(model, field);
        boolean oneLine = !field.isCode()
                && !field.text().contains("\n")
                && !(field.kind() instanceof Kind.Command)
                && !(field.kind() instanceof Kind.Sql)
                && !(field.value() instanceof Value.Paths);
        editor = Widgets.styled(new DmlEditor(oneLine ? DmlEditor.Mode.ONE_LINE : DmlEditor.Mode.SNIPPET), "framed");
        if (field.kind() instanceof Kind.Sql) {
            editor.setLexer(SqlWords::split);
        }
        editor.setOnEdit(this::typed);
        editor.setOnDefinitionElsewhere(
                declaration -> Declarations.goTo(declaration, model.document(), model.navigator()));
        live = new LiveField(model, this::inspected);
        column = new VBox(5, editor, links);
        Widgets.show(links, field.isCode() || field.kind() instanceof Kind.Sql);
    }

    @Override
    Node node() {
        return column;
    }

    @Override
    List<Node> footer() {
        return List.of(live);
    }

    @Override
    void fill() {
        FormField field = field();
        editor.show(field.isCode() ? field.textOrFallback() : field.text());
        editor.setPrompt(field.isCode() ? "" : prompt(field));
        editor.setEditable(!field.isInherited());
        if (!isInspected) {
            editor.setMarks(Marks.of(field.findings(), null));
        }
        Widgets.setState(editor, "read-only", field.isInherited());
        Widgets.show(editor, !field.isCode() || field.isProminent() || field.value() != null);
        live.show(
                field,
                editor.isVisible()
                        && !field.isInherited()
                        && (field.value() != null || !(field.kind() instanceof Kind.Code)));
        links.getChildren().clear();
        if (field.value() == null && field.isCode()) {
            String start = field.isInherited() ? "Edit a copy" : field.isProminent() ? "Start from this" : "Write one";
            links.getChildren().add(Widgets.link(start, () -> {
                picked(field().fallback());
                editor.goTo(2, Integer.MAX_VALUE);
            }));
        } else if (field.value() != null) {
            links.getChildren()
                    .addAll(
                            Widgets.link("Open editor", () -> model.openEditor(field())),
                            Widgets.link("Save as file…", () -> model.saveAsFile(field())));
        }
        links.getChildren().add(Widgets.link("Use a file…", () -> model.useFile(field())));
        if (TableActions.canFetchFormat(model.document())
                && field.setting()
                        .equals(TableActions.rowFormat(
                                model.document(), field.setting().component()))) {
            links.getChildren()
                    .add(Widgets.link("Get from the table", () -> TableActions.fetchFormat(model.document())));
        }
    }

    @Override
    void focus(Spot spot) {
        editor.goTo(spot.line() > 0 ? spot.line() : Integer.MAX_VALUE, spot.column());
    }

    @Override
    void dispose() {
        editor.dispose();
        live.dispose();
    }

    /** The graph's own check stops at the first mistake, and an inspection finds them all. */
    private void inspected(Inspection inspection) {
        isInspected = inspection.trial() != null && field().value() != null;
        editor.setMarks(Marks.of(isInspected ? inspection.findings() : field().findings(), null));
        if (!inspection.analysis().equals(Analysis.NONE)) {
            editor.setAnalysis(inspection.analysis());
        }
    }

    private static String prompt(FormField field) {
        return field.fieldNames().isEmpty()
                ? field.fallback()
                : "Uses " + field.fieldNames().stream().limit(8).collect(Collectors.joining(", "));
    }
}
