package headwater.runtime.debug;

import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonPrinter;
import headwater.graph.json.JsonReader;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The watchers and breakpoints of a graph, which {@code gde run --debug} takes as a file. A flow inside a subgraph has
 * labels such as {@code Outer/Inner}.
 *
 * @param breakpoints each with its condition, which is empty if every record stops
 */
public record Marks(Set<Flow> watchers, Map<Flow, String> breakpoints) {
    public static final Marks NONE = new Marks(Set.of(), Map.of());

    private static final String WATCHERS = "watchers";
    private static final String BREAKPOINTS = "breakpoints";
    private static final String CONDITION = "condition";

    public static Marks read(Path file) throws InvalidFileException {
        JsonReader reader = TextFiles.readJson(file);
        Map<String, Json> top = reader.top("a debug file", List.of("format", WATCHERS, BREAKPOINTS));
        Set<Flow> watchers = new LinkedHashSet<>();
        for (Json watcher : reader.itemsAt(top, WATCHERS)) {
            reader.members(watcher, "a watcher", List.of("from", "to"));
            watchers.add(flow(watcher, reader));
        }
        Map<Flow, String> breakpoints = new LinkedHashMap<>();
        for (Json breakpoint : reader.itemsAt(top, BREAKPOINTS)) {
            Json condition = reader.members(breakpoint, "a breakpoint", List.of("from", "to", CONDITION))
                    .get(CONDITION);
            breakpoints.put(flow(breakpoint, reader), condition == null ? "" : reader.text(condition, "a condition"));
        }
        return new Marks(watchers, breakpoints);
    }

    public void write(Path file) throws IOException {
        List<Json> watched = new ArrayList<>();
        watchers.forEach(flow -> watched.add(new Json.Members(ends(flow))));
        List<Json> stops = new ArrayList<>();
        breakpoints.forEach((flow, condition) -> {
            Map<String, Json> members = ends(flow);
            members.put(CONDITION, new Json.Text(condition));
            stops.add(new Json.Members(members));
        });
        Map<String, Json> top = new LinkedHashMap<>();
        top.put("format", new Json.Numeral(Integer.toString(JsonReader.FORMAT)));
        top.put(WATCHERS, new Json.Items(watched));
        top.put(BREAKPOINTS, new Json.Items(stops));
        TextFiles.replace(file, JsonPrinter.print(new Json.Members(top)));
    }

    public boolean isEmpty() {
        return watchers.isEmpty() && breakpoints.isEmpty();
    }

    private static Flow flow(Json mark, JsonReader reader) throws InvalidFileException {
        return new Flow(end(mark, "from", reader), end(mark, "to", reader));
    }

    private static Endpoint end(Json mark, String key, JsonReader reader) throws InvalidFileException {
        Json value = reader.required(mark, "a flow", key);
        return Endpoint.parse(reader.text(value, key))
                .orElseThrow(() -> reader.invalid(value, "expected Component.port"));
    }

    private static Map<String, Json> ends(Flow flow) {
        Map<String, Json> members = new LinkedHashMap<>();
        members.put("from", new Json.Text(flow.from().toString()));
        members.put("to", new Json.Text(flow.to().toString()));
        return members;
    }
}
