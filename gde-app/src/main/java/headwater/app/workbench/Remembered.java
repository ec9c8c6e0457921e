package headwater.app.workbench;

import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the workbench keeps from one sitting to the next.
 *
 * @param reader gives null for what has never been written
 */
public record Remembered(Function<String, @Nullable String> reader, BiConsumer<String, String> writer) {
    private static final int MOST_PATHS = 12;

    /** Java's preferences take no longer value. */
    private static final int LONGEST = 8000;

    /** Keeps things only as long as it lives. */
    public static Remembered briefly() {
        Map<String, String> values = new HashMap<>();
        return new Remembered(values::get, values::put);
    }

    String get(String key) {
        return Objects.requireNonNullElse(reader.apply(key), "");
    }

    void put(String key, String value) {
        if (value.length() <= LONGEST) {
            writer.accept(key, value);
        }
    }

    double size(String key, double otherwise) {
        return get(key).matches("[0-9]{2,5}") ? Integer.parseInt(get(key)) : otherwise;
    }

    void putSize(String key, double size) {
        put(key, Long.toString(Math.round(size)));
    }

    /** The latest first. */
    List<Path> sandboxes() {
        return paths("sandboxes");
    }

    void noteSandbox(Sandbox sandbox) {
        putPaths("sandboxes", Stream.concat(Stream.of(sandbox.root()), sandboxes().stream()));
    }

    /** The files that were open when a sandbox was last left. */
    List<Path> tabs(Sandbox sandbox) {
        return paths(tabsKey(sandbox));
    }

    void putTabs(Sandbox sandbox, List<Path> files) {
        putPaths(tabsKey(sandbox), files.stream());
    }

    private static String tabsKey(Sandbox sandbox) {
        return "tabs " + Integer.toHexString(sandbox.root().toString().hashCode());
    }

    private List<Path> paths(String key) {
        return get(key).lines().map(Path::of).toList();
    }

    private void putPaths(String key, Stream<Path> paths) {
        put(key, paths.distinct().limit(MOST_PATHS).map(Path::toString).collect(Collectors.joining("\n")));
    }
}
