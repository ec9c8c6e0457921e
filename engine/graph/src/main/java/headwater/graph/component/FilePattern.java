package headwater.graph.component;

import java.nio.file.Path;

/**
 * A file, or a wildcard for several.
 *
 * @param folder taken literally, so that the sandbox's own path never acts as a wildcard
 * @param pattern resolved against the folder; it may be absolute
 */
public record FilePattern(Path folder, String pattern) {

    public boolean isWildcard() {
        return pattern.indexOf('*') >= 0 || pattern.indexOf('?') >= 0 || pattern.indexOf('[') >= 0;
    }

    /** The file, if this is not a wildcard. */
    public Path path() {
        return folder.resolve(pattern);
    }
}
