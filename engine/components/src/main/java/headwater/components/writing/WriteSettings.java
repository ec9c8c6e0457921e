package headwater.components.writing;

import java.nio.file.Path;
import java.util.List;

/**
 * The file that each partition writes, and how.
 *
 * @param protection POSIX permission bits
 */
public record WriteSettings(List<Path> files, boolean append, int protection, boolean multiLine) {}
