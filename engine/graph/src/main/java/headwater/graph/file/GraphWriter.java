package headwater.graph.file;

import headwater.graph.json.Json;
import headwater.graph.json.JsonReader;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Metadata;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives a graph its canonical JSON: keys in a fixed order, and nothing that only repeats a default. */
final class GraphWriter {
    private GraphWriter() {}

    static Json toJson(Graph graph) {
        Map<String, Json> top = new LinkedHashMap<>();
        top.put("format", number(JsonReader.FORMAT));
        return withContents(top, graph);
    }

    private static Json toJson(Subgraph subgraph) {
        return subgraph instanceof Subgraph.Linked linked
                ? Values.toJson(Value.file(linked.path()))
                : withContents(new LinkedHashMap<>(), ((Subgraph.Embedded) subgraph).graph());
    }

    private static Json withContents(Map<String, Json> top, Graph graph) {
        putMetadata(top, graph.metadata());
        putUnlessEmpty(top, "parameters", graph.parameters(), GraphWriter::toJson);
        putUnlessEmpty(top, "ports", graph.ports(), end -> new Json.Text(end.toString()));
        if (!graph.job().checkpoints().isEmpty()) {
            top.put("checkpoints", items(graph.job().checkpoints(), GraphWriter::number));
        }
        putUnlessAbsent(top, "start-script", graph.job().startScript());
        putUnlessAbsent(top, "end-script", graph.job().endScript());
        top.put("components", members(graph.components(), GraphWriter::toJson));
        top.put("flows", items(graph.flows(), GraphWriter::toJson));
        if (!graph.notes().isEmpty()) {
            top.put("notes", items(graph.notes(), GraphWriter::toJson));
        }
        putUnlessEmpty(top, "canvas", graph.canvas(), position -> new Json.Members(coordinates(position)));
        return new Json.Members(top);
    }

    private static Json toJson(GraphParameter parameter) {
        Map<String, Json> members = new LinkedHashMap<>();
        putUnlessAbsent(members, "default", parameter.defaultValue());
        if (!parameter.description().isEmpty()) {
            members.put("description", new Json.Text(parameter.description()));
        }
        if (parameter.type() != GraphParameter.Type.STRING) {
            members.put("type", new Json.Text(parameter.type().word()));
        }
        if (!parameter.choices().isEmpty()) {
            members.put("choices", Values.toJson(parameter.choices()));
        }
        if (parameter.constant()) {
            members.put("constant", new Json.Flag(true));
        }
        if (parameter.secret()) {
            members.put("secret", new Json.Flag(true));
        }
        return new Json.Members(members);
    }

    private static Json toJson(GraphComponent component) {
        Map<String, Json> members = new LinkedHashMap<>();
        members.put("type", new Json.Text(component.type()));
        putMetadata(members, component.metadata());
        putUnlessAbsent(members, "layout", component.layout());
        putUnlessAbsent(members, "phase", component.phase());
        putUnlessEmpty(members, "parameters", component.parameters(), Values::toJson);
        putUnlessEmpty(members, "formats", component.formats(), Values::toJson);
        if (component.graph() != null) {
            members.put("graph", toJson(component.graph()));
        }
        return new Json.Members(members);
    }

    private static void putMetadata(Map<String, Json> members, Metadata metadata) {
        if (!metadata.description().isEmpty()) {
            members.put("description", Values.toJson(Value.of(metadata.description())));
        }
        if (!metadata.owner().isEmpty()) {
            members.put("owner", new Json.Text(metadata.owner()));
        }
        if (!metadata.categories().isEmpty()) {
            members.put("categories", Values.toJson(metadata.categories()));
        }
    }

    private static Json toJson(Flow flow) {
        Map<String, Json> members = new LinkedHashMap<>();
        members.put("from", new Json.Text(flow.from().toString()));
        members.put("to", new Json.Text(flow.to().toString()));
        return new Json.Members(members);
    }

    private static Json toJson(Note note) {
        Map<String, Json> members = coordinates(note.position());
        members.put("width", number(note.width()));
        members.put("height", number(note.height()));
        members.put("text", Values.toJson(Value.of(note.text())));
        return new Json.Members(members);
    }

    private static Map<String, Json> coordinates(Position position) {
        Map<String, Json> members = new LinkedHashMap<>();
        members.put("x", number(position.x()));
        members.put("y", number(position.y()));
        return members;
    }

    private static Json number(int value) {
        return new Json.Numeral(Integer.toString(value));
    }

    private static void putUnlessAbsent(Map<String, Json> object, String key, @Nullable Value value) {
        if (value != null) {
            object.put(key, Values.toJson(value));
        }
    }

    private static <T> void putUnlessEmpty(
            Map<String, Json> object, String key, Map<String, T> values, Function<T, Json> convert) {
        if (!values.isEmpty()) {
            object.put(key, members(values, convert));
        }
    }

    private static <T> Json members(Map<String, T> values, Function<T, Json> convert) {
        Map<String, Json> members = new LinkedHashMap<>();
        values.forEach((name, value) -> members.put(name, convert.apply(value)));
        return new Json.Members(members);
    }

    private static <T> Json items(List<T> values, Function<T, Json> convert) {
        return new Json.Items(values.stream().map(convert).toList());
    }
}
