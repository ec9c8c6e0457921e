package headwater.app.parameters;

import headwater.app.dialog.Dialogs;
import headwater.app.document.Document;
import headwater.app.document.GraphDocument;
import headwater.app.document.NewFiles;
import headwater.app.document.Newest;
import headwater.app.document.Services;
import headwater.app.document.StoredFile;
import headwater.app.document.TextDocument;
import headwater.graph.file.Values;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonPrinter;
import headwater.graph.json.JsonReader;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import headwater.graph.sandbox.SandboxParameters;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A parameter file as rows. It edits the file's text, so undo, drafts and saving are those of any text. */
public final class ParameterGridModel {
    private static final String PARAMETERS = "parameters";

    /**
     * One parameter.
     *
     * @param value null if the file does not set it
     * @param fallback what applies then
     */
    record Row(String name, @Nullable Value value, String fallback, boolean isSecret) {
        /** Several lines, or a file's contents, cannot be typed into a row. */
        boolean isEditable() {
            return !(value instanceof Value.Lines || value instanceof Value.Paths || value instanceof Value.File);
        }
    }

    private final TextDocument document;
    private final Services services;
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Map<String, String>> resolved = new SimpleObjectProperty<>(Map.of());
    private final StringProperty damage = new SimpleStringProperty("");
    private final Newest<Map<String, String>> resolving;

    /** The graph says which parameters are secret, and which a set would give. */
    public ParameterGridModel(
            TextDocument document, Services services, ObservableValue<@Nullable GraphDocument> graph) {
        this.document = document;
        this.services = services;
        this.graph = graph;
        resolving = new Newest<>(services, "Could not resolve the parameters", resolved::set);
        document.text().subscribe(text -> refresh());
    }

    public static boolean suits(Document document) {
        StoredFile<?> file = document.file();
        return !document.isPart()
                && (isSandboxFile(file)
                        || (file.name().endsWith(".json")
                                && file.path().startsWith(ParameterSetsModel.folderOf(file.sandbox()))));
    }

    String title() {
        return isSandboxFile(document.file()) ? "Sandbox parameters" : "Parameter set";
    }

    ReadOnlyObjectProperty<List<Row>> rows() {
        return rows;
    }

    /** What each value that uses other parameters comes to, or why it comes to nothing. */
    ReadOnlyObjectProperty<Map<String, String>> resolved() {
        return resolved;
    }

    /** Why the text cannot be shown as rows; empty if it can. */
    ReadOnlyStringProperty damage() {
        return damage;
    }

    Optional<String> add() {
        Optional<String> name = services.dialogs()
                .askOne(
                        "New parameter",
                        "Add",
                        new Dialogs.Question("Name", "", "", false),
                        typed -> NewFiles.objectionToParameter(
                                typed, rows.get().stream().map(Row::name).toList()));
        name.ifPresent(added -> set(added, ""));
        return name;
    }

    /** Null takes the parameter out of the file. */
    void set(String name, @Nullable String value) {
        try {
            JsonDocument json = parse();
            Map<String, Json> top = membersOf(json.root());
            Map<String, Json> parameters = membersOf(top.get(PARAMETERS));
            parameters.compute(name, (same, old) -> value == null ? null : new Json.Text(value));
            top.put(PARAMETERS, new Json.Members(parameters));
            document.type(JsonPrinter.reprint(json, json.root(), new Json.Members(top)));
        } catch (InvalidFileException invalid) {
            damage.set(invalid.reason());
        }
    }

    private void refresh() {
        Map<String, Value> values;
        try {
            JsonReader reader = new JsonReader(parse());
            values = Values.readAll(
                    reader, reader.top("a parameter file", List.of("format", PARAMETERS, "include")), PARAMETERS);
        } catch (InvalidFileException invalid) {
            damage.set(invalid.line() + ":" + invalid.column() + ": " + invalid.reason());
            rows.set(List.of());
            return;
        }
        damage.set("");
        Map<String, GraphParameter> ofGraph = Optional.ofNullable(graph.getValue())
                .map(user -> user.graph().parameters())
                .orElse(Map.of());
        Map<String, String> suggested = fallbacks(ofGraph);
        // The file's own come first, and a suggested one keeps its row when it is given a value.
        Map<String, String> fallbacks = new LinkedHashMap<>();
        values.keySet().stream().filter(name -> !suggested.containsKey(name)).forEach(name -> fallbacks.put(name, ""));
        fallbacks.putAll(suggested);
        List<Row> shown = fallbacks.entrySet().stream()
                .map(entry -> new Row(
                        entry.getKey(),
                        values.get(entry.getKey()),
                        entry.getValue(),
                        Optional.ofNullable(ofGraph.get(entry.getKey()))
                                .filter(GraphParameter::secret)
                                .isPresent()))
                .toList();
        rows.set(shown);
        Sandbox sandbox = document.file().sandbox();
        resolving.request(() -> resolve(sandbox, shown, ofGraph));
    }

    private Map<String, String> fallbacks(Map<String, GraphParameter> ofGraph) {
        Map<String, String> fallbacks = new LinkedHashMap<>();
        if (isSandboxFile(document.file())) {
            SandboxParameters builtIn = new SandboxParameters(document.file().sandbox());
            builtIn.names()
                    .forEach(name -> fallbacks.put(
                            name,
                            builtIn.sandbox()
                                    .withoutOwnPath(Objects.requireNonNull(builtIn.find(name))
                                            .value()
                                            .text())));
            fallbacks.remove("PROJECT_DIR");
        } else {
            ofGraph.forEach((name, declared) -> fallbacks.put(
                    name,
                    declared.defaultValue() == null || declared.secret()
                            ? ""
                            : declared.defaultValue().text()));
        }
        return fallbacks;
    }

    private static Map<String, String> resolve(Sandbox sandbox, List<Row> rows, Map<String, GraphParameter> ofGraph) {
        Map<String, GraphParameter> declared = new HashMap<>(ofGraph);
        List<Row> given = rows.stream().filter(row -> row.value() != null).toList();
        given.forEach(row -> declared.merge(
                row.name(), GraphParameter.of(row.value(), ""), (old, plain) -> old.withDefault(row.value())));
        Scope scope = new Scope(sandbox, declared, new Arguments(Map.of(), null, sandbox.root()));
        Map<String, String> found = new HashMap<>();
        for (Row row : given) {
            try {
                String text = scope.parameter(row.name());
                found.put(
                        row.name(),
                        row.isSecret()
                                        || text.equals(Objects.requireNonNull(row.value())
                                                .text())
                                ? ""
                                : "= " + text);
            } catch (ParameterException failure) {
                found.put(row.name(), failure.reason());
            }
        }
        found.replaceAll((name, text) -> scope.masker().mask(text));
        return found;
    }

    private JsonDocument parse() throws InvalidFileException {
        return new JsonDocument(document.file().path(), document.text().getValue());
    }

    private static Map<String, Json> membersOf(@Nullable Json json) {
        return new LinkedHashMap<>(json instanceof Json.Members object ? object.members() : Map.of());
    }

    private static boolean isSandboxFile(StoredFile<?> file) {
        return file.sandbox().root().equals(file.path().getParent())
                && file.name().matches("sandbox(\\.local)?\\.json");
    }
}
