package headwater.app.inspector;

import headwater.app.background.Background;
import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.Navigator;
import headwater.app.document.NewFiles;
import headwater.graph.component.Kind;
import headwater.graph.component.Port;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The form for a graph's selection, and the edits that it makes. Each applies at once. */
public final class InspectorModel {
    private static final Pattern PLAIN_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,14}");

    private final GraphDocument document;
    private final Navigator navigator;
    private final ObjectProperty<@Nullable Form> form = new SimpleObjectProperty<>();

    public InspectorModel(GraphDocument document, Navigator navigator) {
        this.document = document;
        this.navigator = navigator;
        document.selection().subscribe(selection -> refresh());
        document.findings().subscribe((before, now) -> refresh());
        document.current().subscribe((before, now) -> refresh());
    }

    Navigator navigator() {
        return navigator;
    }

    GraphDocument document() {
        return document;
    }

    /** Null unless exactly one component is selected. */
    ReadOnlyObjectProperty<@Nullable Form> form() {
        return form;
    }

    /** Takes what is being typed into a field. Nothing at all means the default. */
    void type(FormField field, String text) {
        Value value = field.value() instanceof Value.File ? Value.file(text) : valueOf(field, text);
        document.set(field.setting(), field.setting(), value);
    }

    /** Takes a value that was picked, as one step of undo. */
    void pick(FormField field, String text) {
        set(field, text.equals(field.fallback()) && !field.isCode() ? null : valueOf(field, text));
    }

    void reset(FormField field) {
        set(field, null);
    }

    void openEditor(FormField field) {
        if (field.value() == null) {
            pick(field, field.fallback());
        }
        navigator.openEditor(document, field.setting());
    }

    /** Lets the user choose the data file that a path names. */
    void browse(FormField field) {
        boolean isConnection = field.kind() instanceof Kind.Connection;
        boolean isWritten = document.shape(field.setting().component()).declaration().ports().stream()
                .anyMatch(Port::isInput);
        dialogs()
                .chooseFile(
                        "Choose a file", sandbox().resolve(isConnection ? "db" : "data"), isWritten && !isConnection)
                .ifPresent(file -> set(field, Value.of(sandbox().portable(file))));
    }

    /** Lets the user choose the DML file that holds a format or transform. */
    void useFile(FormField field) {
        dialogs()
                .chooseFile("Choose a ." + extension(field) + " file", sandbox().resolve(extension(field)), false)
                .ifPresent(file -> set(field, Value.file(sandbox().portable(file))));
    }

    /** Moves embedded text to a new file in {@code dml/} or {@code xfr/}. */
    void saveAsFile(FormField field) {
        saveAsFile(field, field.text().stripTrailing() + "\n", () -> document.valueOf(field.setting()));
    }

    void enter(FormField field) {
        document.inside(field.setting().component()).ifPresent(navigator::enter);
    }

    /** Moves an embedded graph to a new file in {@code mp/}. */
    void saveGraphAsFile(FormField field) {
        if (graphIn(field) instanceof Subgraph.Embedded embedded) {
            saveAsFile(field, GraphFile.canonicalText(embedded.graph()), () -> graphIn(field));
        }
    }

    /** Copies a linked graph into this one, leaving the file. */
    void embedGraph(FormField field) {
        CompletableFuture<?> copying = document.checking()
                .fileOf(Value.file(field.text()))
                .thenCompose(file ->
                        background().withFiles(() -> GraphFile.open(file).graph()))
                .thenAccept(inner -> {
                    if (graphIn(field) != null) {
                        document.edit(graph -> graph.update(
                                field.setting().component(), box -> box.withGraph(new Subgraph.Embedded(inner))));
                    }
                });
        dialogs().tellIfFails("Could not read " + field.text(), copying);
    }

    private @Nullable Subgraph graphIn(FormField field) {
        return document.has(field.setting())
                ? document.graph().component(field.setting().component()).graph()
                : null;
    }

    private void saveAsFile(FormField field, String text, Supplier<@Nullable Object> embedded) {
        Object saved = embedded.get();
        String extension = extension(field);
        String suggestion = field.setting().component().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_");
        NewFiles.askPath(dialogs(), "Save as a file in " + extension + "/", sandbox(), extension, suggestion)
                .ifPresent(file -> dialogs()
                        .tellIfFails(
                                "Could not save " + file.getFileName(),
                                NewFiles.create(background(), file, text).thenRun(() -> {
                                    // Anything typed meanwhile is not in the file, so it stays embedded.
                                    if (Objects.equals(embedded.get(), saved)) {
                                        set(field, Value.file(sandbox().portable(file)));
                                    }
                                    navigator.filesChanged();
                                })));
    }

    /** Copies a file's text into the graph, leaving the file. */
    void embed(FormField field) {
        CompletableFuture<?> copying = document.checking()
                .fileOf(Value.file(field.text()))
                .thenCompose(file -> background().withFiles(() -> TextFiles.read(file)))
                .thenAccept(text -> set(field, Value.of(text.stripTrailing())));
        dialogs().tellIfFails("Could not read " + field.text(), copying);
    }

    private void set(FormField field, @Nullable Value value) {
        document.set(new Object(), field.setting(), value);
    }

    private static @Nullable Value valueOf(FormField field, String text) {
        if (text.isEmpty() && !field.isCode()) {
            return null;
        }
        if (field.kind() instanceof Kind.Flag && (text.equals("true") || text.equals("false"))) {
            return Value.of(Boolean.parseBoolean(text));
        }
        if (field.value() instanceof Value.Paths || (field.kind() instanceof Kind.Layout && text.contains("\n"))) {
            return new Value.Paths(List.of(text.split("\n", -1)));
        }
        return (field.kind() instanceof Kind.WholeNumber || field.kind() instanceof Kind.Layout)
                        && PLAIN_NUMBER.matcher(text).matches()
                ? Value.of(Long.parseLong(text))
                : Value.of(text);
    }

    private static String extension(FormField field) {
        if (field.kind() instanceof Kind.Sql) {
            return "sql";
        }
        return field.isGraph() ? Sandbox.GRAPH_FOLDER : field.setting().isFormat() ? "dml" : "xfr";
    }

    private void refresh() {
        form.set(document.selection()
                .get()
                .onlyComponent()
                .filter(document.graph().components()::containsKey)
                .map(label -> Form.of(document, label))
                .orElse(null));
    }

    private Dialogs dialogs() {
        return document.services().dialogs();
    }

    private Background background() {
        return document.services().background();
    }

    private Sandbox sandbox() {
        return document.file().sandbox();
    }
}
