package headwater.components.writing;

import java.nio.file.Path;

/**
 * The file to write, and how.
 *
 * @param protection POSIX permission bits
 */
public record WriteSettings(Path file, boolean append, int protection, boolean multiLine) {}
