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
 * @param computed what expressions gave in an earlier attempt, which they give again
 */
public record Arguments(
        Map<String, String> values, @Nullable Path parameterSet, Path currentFolder, Map<String, String> computed) {
    public static final Arguments NONE = of(Map.of());

    public Arguments(Map<String, String> values, @Nullable Path parameterSet, Path currentFolder) {
        this(values, parameterSet, currentFolder, Map.of());
    }

    /** An expression whose text, or a parameter that it reads, has changed since is evaluated afresh. */
    public Arguments withComputed(Map<String, String> earlier) {
        return new Arguments(values, parameterSet, currentFolder, Map.copyOf(earlier));
    }

    public static Arguments of(Map<String, String> values) {
        return new Arguments(values, null, Path.of("").toAbsolutePath());
    }
}
