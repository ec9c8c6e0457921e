package headwater.dml.host;

import headwater.dml.text.Diagnostic;
import headwater.dml.text.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The surroundings in which DML is checked. It may be called on another thread, while the caller waits. */
public interface Host {
    /** No includes, and the default settings. */
    Host NONE = new Host() {};

    /**
     * Finds an included file. A file is included once, going by {@link Source#file()}.
     *
     * @param path as written, less any leading {@code ~} or {@code /~}
     * @throws IOException with a message for the user
     */
    default Source include(String path, Source including) throws IOException {
        throw new IOException("there is no sandbox to look in");
    }

    /** The sandbox's {@code CHARSET}. */
    default String charset() {
        return "utf-8";
    }

    /** Whether the sandbox's {@code STRING_OVERFLOW} is {@code cut}. */
    default boolean cutsStrings() {
        return false;
    }

    /** The sandbox's {@code CENTURY}: the first of the hundred years in which {@code YY} is read. */
    default OptionalInt century() {
        return OptionalInt.empty();
    }

    /** How many loop passes and calls a constant or a stand-alone expression may take. */
    default long stepLimit() {
        return 10_000_000;
    }

    default void warn(Diagnostic warning) {}

    /** Who follows the check for an editor, if anyone does. */
    default @Nullable Observer observer() {
        return null;
    }

    /** The graph's lookup files, by label. */
    default Map<String, Supplier<LookupDeclaration>> lookups() {
        return Map.of();
    }

    /** What a path at or below a multifile directory is in each partition; nothing for any other path. */
    default List<Path> partitionsOf(Path path) throws IOException {
        return List.of();
    }

    /** The file that a path in DML means. */
    default Path file(String path) {
        return Path.of(path);
    }
}
