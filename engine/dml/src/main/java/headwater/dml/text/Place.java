package headwater.dml.text;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of the text that the user wrote.
 *
 * @param file null for text that is in no file of its own
 * @param line from 1
 * @param column from 1
 * @param offset from 0, in Java characters
 */
public record Place(@Nullable String file, int line, int column, int offset, int length) {
    /** {@code file:line:column}, or {@code line:column}. */
    @Override
    public String toString() {
        return (file == null ? "" : file + ":") + line + ":" + column;
    }
}
