package headwater.project.rename;

import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * A text that may name fields: a file, or a value that a graph embeds.
 *
 * @param label the box, as {@code Outer/Inner} in an embedded subgraph; empty for a file
 * @param name the parameter or port, as the graph spells it
 */
public record DmlText(Path file, String label, String name, boolean isFormat) {

    public static DmlText ofFile(Path file) {
        return new DmlText(file.normalize(), "", "", false);
    }

    public boolean isFile() {
        return label.isEmpty();
    }

    /** Gives each value that a graph embeds to a function, and puts what that returns in its place. */
    public static Graph mapAll(Path file, Graph graph, BiFunction<DmlText, Value, Value> change) {
        return mapAll(file, "", graph, change);
    }

    private static Graph mapAll(Path file, String prefix, Graph graph, BiFunction<DmlText, Value, Value> change) {
        Graph result = graph;
        for (Map.Entry<String, GraphComponent> entry : graph.components().entrySet()) {
            String label = prefix + entry.getKey();
            GraphComponent box = entry.getValue();
            for (Map.Entry<String, Value> parameter :
                    entry.getValue().parameters().entrySet()) {
                if (isText(parameter.getValue())) {
                    box = box.withParameter(
                            parameter.getKey(),
                            change.apply(new DmlText(file, label, parameter.getKey(), false), parameter.getValue()));
                }
            }
            for (Map.Entry<String, Value> format : entry.getValue().formats().entrySet()) {
                if (isText(format.getValue())) {
                    box = box.withFormat(
                            format.getKey(),
                            change.apply(new DmlText(file, label, format.getKey(), true), format.getValue()));
                }
            }
            if (box.graph() instanceof Subgraph.Embedded inner) {
                box = box.withGraph(new Subgraph.Embedded(mapAll(file, label + "/", inner.graph(), change)));
            }
            GraphComponent changed = box;
            result = result.update(entry.getKey(), old -> changed);
        }
        return result;
    }

    /** Other text, kept in the form that the value has. */
    static Value withText(Value value, String text) {
        return value instanceof Value.Lines ? new Value.Lines(List.of(text.split("\n", -1))) : new Value.Text(text);
    }

    private static boolean isText(Value value) {
        return value instanceof Value.Text || value instanceof Value.Lines;
    }
}
