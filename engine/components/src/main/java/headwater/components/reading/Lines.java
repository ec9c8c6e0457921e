package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;

/** Small facts about lines of bytes. */
public final class Lines {
    /** The longest record that is read. */
    public static final int LONGEST = 128 << 20;

    public static final String TOO_LONG = "is longer than the limit of 128 MB";

    private Lines() {}

    /** The index after the first line feed in {@code [from, to)}, or -1. */
    public static int end(byte[] data, int from, int to) {
        int feed = Words.indexOf(data, from, to, (byte) '\n');
        return feed < 0 ? -1 : feed + 1;
    }

    /** The index after the last line feed that comes before that index, or 0. */
    public static int start(byte[] data, int before) {
        int start = before;
        while (start > 0 && data[start - 1] != '\n') {
            start--;
        }
        return start;
    }

    /** How many line feeds there are in {@code [from, to)}. */
    public static int count(byte[] data, int from, int to) {
        int count = 0;
        for (int at = end(data, from, to); at >= 0; at = end(data, at, to)) {
            count++;
        }
        return count;
    }

    /** Where the text of a line ends: before its LF or CRLF. */
    public static int textEnd(byte[] data, int start, int end) {
        return end - start > 1 && data[end - 2] == '\r' ? end - 2 : end - 1;
    }

    /** Where text ends without the CRs that a line format could not write at its end. */
    static int withoutReturns(byte[] data, int start, int end) {
        int kept = end;
        while (kept > start && data[kept - 1] == '\r') {
            kept--;
        }
        return kept;
    }

    /** Gives the last line of a file a line end, if it has none. */
    public static void endLast(ByteSink bytes, int from) {
        if (bytes.size > from && bytes.data[bytes.size - 1] != '\n') {
            bytes.put((byte) '\n');
        }
    }
}
