package headwater.components.reading;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;

/** Small facts about lines of bytes. */
final class Lines {
    /** The longest record that is read. */
    static final int LONGEST = 128 << 20;

    static final String TOO_LONG = "is longer than the limit of 128 MB";

    private Lines() {}

    /** The index after the first line feed in {@code [from, to)}, or -1. */
    static int end(byte[] data, int from, int to) {
        int feed = Words.indexOf(data, from, to, (byte) '\n');
        return feed < 0 ? -1 : feed + 1;
    }

    /** Where the text of a line ends: before its LF or CRLF. */
    static int textEnd(byte[] data, int start, int end) {
        return end - start > 1 && data[end - 2] == '\r' ? end - 2 : end - 1;
    }

    /** Gives the last line of a file a line end, if it has none. */
    static void endLast(ByteSink bytes, int from) {
        if (bytes.size > from && bytes.data[bytes.size - 1] != '\n') {
            bytes.put((byte) '\n');
        }
    }
}
