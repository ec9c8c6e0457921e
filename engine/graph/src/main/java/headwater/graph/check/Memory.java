package headwater.graph.check;

import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.parameters.Scope;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one check leaves for the next. All of it is dropped when a parameter or a file changes. */
final class Memory {
    final Surroundings top;

    /** By label. */
    final Map<String, Box> boxes = new HashMap<>();

    final Map<String, BoxCheck> checks = new HashMap<>();

    /** The checks of the lookup files that the other checks relied on. */
    List<BoxCheck> lookups = List.of();

    /** How the boxes of the last check were wired; null if it stopped before that. */
    @Nullable
    Upstream upstream;

    private final Map<String, Inner> inners = new HashMap<>();
    private final Map<String, Graph> linked = new HashMap<>();

    /** Where the values of one graph or subgraph are read. */
    record Surroundings(Scope scope, Formats formats) {}

    private record Inner(
            Scope outer, Map<String, GraphParameter> declared, Map<String, Value> given, Surroundings surroundings) {}

    Memory(Scope scope) {
        top = new Surroundings(scope, new Formats(scope));
    }

    /** The same as last time, if the subgraph's parameters are. */
    Surroundings inside(String label, Scope outer, Map<String, GraphParameter> declared, Map<String, Value> given) {
        Inner inner = inners.get(label);
        if (inner == null
                || inner.outer() != outer
                || !inner.declared().equals(declared)
                || !inner.given().equals(given)) {
            Scope scope = new Scope(outer, label + Outline.SEPARATOR, declared, given);
            inner = new Inner(outer, declared, given, new Surroundings(scope, new Formats(scope)));
            inners.put(label, inner);
        }
        return inner.surroundings();
    }

    /** Parses each linked subgraph once. */
    Graph graphIn(String file, String text) throws InvalidFileException {
        Graph held = top.scope().overlay().graphOf(Path.of(file));
        Graph graph = held != null ? held : linked.get(file);
        if (graph == null) {
            graph = GraphFile.parse(Path.of(file), text).graph();
            linked.put(file, graph);
        }
        return graph;
    }

    /** Forgets the boxes that have gone. */
    void keepOnly(Set<String> labels) {
        boxes.keySet().retainAll(labels);
        checks.keySet().retainAll(labels);
        inners.keySet().retainAll(labels);
    }
}
