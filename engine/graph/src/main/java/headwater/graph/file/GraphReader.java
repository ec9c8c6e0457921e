package headwater.graph.file;

import headwater.dml.text.Suggestions;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonReader;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Metadata;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a graph from a document. It refuses only what the model cannot hold; the checker judges the rest. */
final class GraphReader {
    private static final List<String> GRAPH_KEYS = List.of(
            "format",
            "description",
            "owner",
            "categories",
            "parameters",
            "ports",
            "checkpoints",
            "start-script",
            "end-script",
            "components",
            "flows",
            "canvas",
            "notes");
    private static final List<String> COMPONENT_KEYS =
            List.of("type", "parameters", "formats", "layout", "phase", "graph", "description", "owner", "categories");
    private static final List<String> PARAMETER_KEYS =
            List.of("default", "description", "type", "choices", "constant", "secret");

    private final JsonReader reader;

    GraphReader(JsonDocument document) {
        reader = new JsonReader(document);
    }

    Graph graph() throws InvalidFileException {
        return graph(reader.top("a graph", GRAPH_KEYS));
    }

    private Graph graph(Map<String, Json> top) throws InvalidFileException {
        Map<String, Endpoint> ports = new HashMap<>();
        for (Map.Entry<String, Json> entry : reader.membersAt(top, "ports").entrySet()) {
            ports.put(entry.getKey(), endpoint(entry.getValue(), entry.getKey()));
        }
        Map<String, GraphParameter> parameters = new HashMap<>();
        for (Map.Entry<String, Json> entry : reader.membersAt(top, "parameters").entrySet()) {
            parameters.put(entry.getKey(), parameter(entry.getValue(), "parameter " + entry.getKey()));
        }
        Map<String, GraphComponent> components = new HashMap<>();
        for (Map.Entry<String, Json> entry : reader.membersAt(top, "components").entrySet()) {
            components.put(entry.getKey(), component(entry.getValue(), "component " + entry.getKey()));
        }
        List<Flow> flows = new ArrayList<>();
        for (Json flow : reader.itemsAt(top, "flows")) {
            reader.members(flow, "a flow", List.of("from", "to"));
            flows.add(new Flow(
                    endpoint(reader.required(flow, "a flow", "from"), "from"),
                    endpoint(reader.required(flow, "a flow", "to"), "to")));
        }
        Map<String, Position> canvas = new HashMap<>();
        for (Map.Entry<String, Json> entry : reader.membersAt(top, "canvas").entrySet()) {
            String what = "the place of " + entry.getKey();
            reader.members(entry.getValue(), what, List.of("x", "y"));
            canvas.put(entry.getKey(), position(entry.getValue(), what));
        }
        List<Note> notes = new ArrayList<>();
        for (Json note : reader.itemsAt(top, "notes")) {
            notes.add(note(note));
        }
        List<Integer> checkpoints = new ArrayList<>();
        for (Json phase : reader.itemsAt(top, "checkpoints")) {
            checkpoints.add(reader.integer(phase, "each checkpoint"));
        }
        JobSettings job = new JobSettings(checkpoints, valueAt(top, "start-script"), valueAt(top, "end-script"));
        return new Graph(parameters, ports, components, flows, canvas, notes, job, metadata(top));
    }

    private GraphParameter parameter(Json json, String what) throws InvalidFileException {
        Map<String, Json> members = reader.members(json, what, PARAMETER_KEYS);
        Json description = members.get("description");
        Json type = members.get("type");
        return new GraphParameter(
                valueAt(members, "default"),
                description == null ? "" : reader.text(description, "\"description\""),
                type == null ? GraphParameter.Type.STRING : parameterType(type),
                reader.texts(reader.itemsAt(members, "choices"), "each choice"),
                reader.flagAt(members, "constant"),
                reader.flagAt(members, "secret"));
    }

    private GraphParameter.Type parameterType(Json json) throws InvalidFileException {
        String word = reader.text(json, "\"type\"");
        List<String> words = new ArrayList<>();
        for (GraphParameter.Type type : GraphParameter.Type.values()) {
            if (type.word().equals(word)) {
                return type;
            }
            words.add(type.word());
        }
        throw reader.invalid(json, "unknown parameter type \"" + word + "\"" + Suggestions.hint(word, words));
    }

    private GraphComponent component(Json json, String what) throws InvalidFileException {
        Map<String, Json> members = reader.members(json, what, COMPONENT_KEYS);
        Json graph = members.get("graph");
        return new GraphComponent(
                reader.text(reader.required(json, what, "type"), "\"type\""),
                Values.readAll(reader, members, "parameters"),
                Values.readAll(reader, members, "formats"),
                valueAt(members, "layout"),
                graph == null ? null : subgraph(graph),
                valueAt(members, "phase"),
                metadata(members));
    }

    /** An embedded graph may leave out its format, which is that of the file. */
    private Subgraph subgraph(Json json) throws InvalidFileException {
        String what = "\"graph\"";
        Map<String, Json> members = reader.members(json, what);
        Json file = members.get("file");
        if (file != null) {
            reader.members(json, what, List.of("file"));
            return new Subgraph.Linked(reader.text(file, "\"file\""));
        }
        if (members.containsKey("format")) {
            reader.requireOurFormat(json, what);
        }
        return new Subgraph.Embedded(graph(reader.members(json, what, GRAPH_KEYS)));
    }

    private Endpoint endpoint(Json json, String key) throws InvalidFileException {
        String text = reader.text(json, "\"" + key + "\"");
        Optional<Endpoint> endpoint = Endpoint.parse(text);
        if (endpoint.isEmpty()) {
            throw reader.invalid(json, "\"" + text + "\" names no port; write COMPONENT.PORT");
        }
        return endpoint.get();
    }

    private Note note(Json json) throws InvalidFileException {
        String what = "a note";
        reader.members(json, what, List.of("text", "x", "y", "width", "height"));
        return new Note(
                lines(reader.required(json, what, "text"), "\"text\"", "each line of a note"),
                position(json, what),
                pixels(json, what, "width"),
                pixels(json, what, "height"));
    }

    private Metadata metadata(Map<String, Json> members) throws InvalidFileException {
        Json description = members.get("description");
        Json owner = members.get("owner");
        return new Metadata(
                description == null ? "" : lines(description, "\"description\"", "each line of a description"),
                owner == null ? "" : reader.text(owner, "\"owner\""),
                reader.texts(reader.itemsAt(members, "categories"), "each category"));
    }

    private String lines(Json text, String what, String eachLine) throws InvalidFileException {
        return text instanceof Json.Items lines
                ? String.join("\n", reader.texts(lines.items(), eachLine))
                : reader.text(text, what);
    }

    private Position position(Json json, String what) throws InvalidFileException {
        return new Position(pixels(json, what, "x"), pixels(json, what, "y"));
    }

    private int pixels(Json object, String what, String key) throws InvalidFileException {
        Json json = reader.required(object, what, key);
        if (json instanceof Json.Numeral number) {
            return (int) Math.rint(Double.parseDouble(number.digits()));
        }
        throw reader.invalid(json, "\"" + key + "\" must be a number");
    }

    private @Nullable Value valueAt(Map<String, Json> members, String key) throws InvalidFileException {
        Json json = members.get(key);
        return json == null ? null : Values.read(reader, json, "\"" + key + "\"");
    }
}
