package headwater.project.rename;

import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Overlay;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The graphs and DML files that stand in for those on disk, by normalised absolute path.
 *
 * @param arguments for the graphs that are checked with some
 */
public record Contents(Map<Path, Graph> graphs, Map<Path, String> texts, Map<Path, Arguments> arguments)
        implements Overlay {
    public static final Contents NONE = new Contents(Map.of(), Map.of(), Map.of());

    @Override
    public @Nullable String textOf(Path file) {
        return texts.get(file.normalize());
    }

    @Override
    public @Nullable Graph graphOf(Path file) {
        return graphs.get(file.normalize());
    }

    Arguments argumentsOf(Path graph) {
        return arguments.getOrDefault(graph, Arguments.NONE);
    }
}
