package headwater.dml.text;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** DML text, with the way back from each character to what the user wrote. */
public final class Source {
    private final @Nullable String file;
    private final String text;
    private final String written;
    private final @Nullable IntUnaryOperator toWritten;
    private volatile int @Nullable [] lineStarts;

    private Source(@Nullable String file, String text, String written, @Nullable IntUnaryOperator toWritten) {
        this.file = file;
        this.text = text;
        this.written = written;
        this.toWritten = toWritten;
    }

    /** Text that is in no file of its own. */
    public static Source of(String text) {
        return new Source(null, text, text, null);
    }

    /** A file's text. The name appears in messages, and tells one included file from another. */
    public static Source ofFile(String file, String text) {
        return new Source(file, text, text, null);
    }

    /**
     * This source after its parameters were replaced.
     *
     * @param toWritten maps each offset in the expanded text, its length included, to one in the written text
     */
    public Source expanded(String expandedText, IntUnaryOperator toWritten) {
        return new Source(file, expandedText, written, toWritten);
    }

    public @Nullable String file() {
        return file;
    }

    /** The text before its parameters were replaced. */
    public String written() {
        return written;
    }

    /** The text to parse. */
    public String text() {
        return text;
    }

    /** Where {@code text().substring(from, to)} was written. */
    public Place place(int from, int to) {
        int start = writtenOffset(from);
        int end = Math.max(start, writtenOffset(to));
        int[] starts = lineStarts();
        int found = Arrays.binarySearch(starts, start);
        int line = found >= 0 ? found : -found - 2;
        return new Place(file, line + 1, written.codePointCount(starts[line], start) + 1, start, end - start);
    }

    private int writtenOffset(int offset) {
        int bounded = Math.min(offset, text.length());
        return Math.min(written.length(), toWritten == null ? bounded : toWritten.applyAsInt(bounded));
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = new int[16];
            int count = 1;
            for (int at = written.indexOf('\n'); at >= 0; at = written.indexOf('\n', at + 1)) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, 2 * count);
                }
                starts[count++] = at + 1;
            }
            starts = Arrays.copyOf(starts, count);
            lineStarts = starts;
        }
        return starts;
    }
}
