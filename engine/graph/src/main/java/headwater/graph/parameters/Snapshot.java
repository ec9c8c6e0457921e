package headwater.graph.parameters;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that a check took from outside the graph, so that another machine can make the same graph of it without the
 * sandbox. It holds the secrets that the graph uses, and no others.
 */
public final class Snapshot implements Overlay, Serializable {
    private static final long serialVersionUID = 1;

    /** By the labels of the subgraphs around a name, a NUL, and the name. */
    final Map<String, Binding> bindings = new HashMap<>();

    /** The names that were asked after, and are defined outside the graph. */
    final Set<String> given = new HashSet<>();

    final Map<String, String> texts = new HashMap<>();
    final Map<String, String> computed = new HashMap<>();
    final Set<String> secrets = new HashSet<>();

    Snapshot() {}

    /** What the graph is to be checked with. */
    public Arguments arguments(Path currentFolder) {
        return new Arguments(Map.of(), null, currentFolder, Map.copyOf(computed));
    }

    @Override
    public @Nullable String textOf(Path file) {
        return texts.get(file.toString());
    }
}
