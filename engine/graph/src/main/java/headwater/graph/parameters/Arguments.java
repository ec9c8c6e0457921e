package headwater.graph.parameters;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The parameter values given for one run.
 *
 * @param values from {@code -p}; they are never expanded
 * @param parameterSet the file given with {@code --pset}
 * @param currentFolder what a relative value of type {@code path} resolves against
 */
public record Arguments(
        Map<String, String> values, @Nullable Path parameterSet, Path currentFolder) {
    public static final Arguments NONE = of(Map.of());

    public static Arguments of(Map<String, String> values) {
        return new Arguments(values, null, Path.of("").toAbsolutePath());
    }
}
