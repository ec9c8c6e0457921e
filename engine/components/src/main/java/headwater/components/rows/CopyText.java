package headwater.components.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.csv.CsvRow;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;

/** Cells end in a tab and rows in a line feed. A backslash escapes those and itself, and {@code \N} is NULL. */
final class CopyText {
    /** For the CSV machinery's shortcuts between cells and fields. */
    static final headwater.components.csv.Dialect CELLS = new headwater.components.csv.Dialect('\t', false, false);

    private static final String ESCAPED = "\\\t\n\r\b\f\013";
    private static final String LETTERS = "\\tnrbfv";
    private static final long BACKSLASHES = Words.repeat((byte) '\\');
    private static final long ABOVE_RETURN = Words.repeat((byte) ('\r' + 1));

    private CopyText() {}

    /** The index of the first backslash or low control character, or one at or past {@code to}. Needs slack. */
    static int findSpecial(byte[] data, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long word = Words.get(data, at);
            long found = (((word ^ BACKSLASHES) - Words.ONES) | (word - ABOVE_RETURN)) & ~word & Words.HIGH_BITS;
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
            }
        }
        return to;
    }

    static void putNull(ByteSink out) {
        out.put((byte) '\\');
        out.put((byte) 'N');
    }

    static void put(String text, ByteSink out) {
        byte[] bytes = text.getBytes(UTF_8);
        put(bytes, 0, bytes.length, out);
    }

    static void put(byte[] data, int from, int to, ByteSink out) {
        int copied = from;
        for (int at = from; at < to; at++) {
            int special = data[at] == '\\' || (data[at] >= 0 && data[at] <= '\r') ? ESCAPED.indexOf(data[at]) : -1;
            if (special >= 0) {
                out.put(data, copied, at - copied);
                out.put((byte) '\\');
                out.put((byte) LETTERS.charAt(special));
                copied = at + 1;
            }
        }
        out.put(data, copied, to - copied);
    }

    static boolean isNull(byte[] data, int from, int to) {
        return to - from == 2 && data[from] == '\\' && data[from + 1] == 'N';
    }

    static void unescape(byte[] data, int from, int to, ByteSink out) {
        byte[] target = out.reserve(to - from);
        for (int at = from; at < to; at++) {
            target[out.size++] = data[at] == '\\' ? (byte) ESCAPED.charAt(LETTERS.indexOf(data[++at])) : data[at];
        }
    }

    /** Finds the cells of the row that starts at an offset, and returns where the next one does. */
    static int scan(byte[] data, int from, CsvRow row) {
        int cell = 0;
        int start = from;
        byte kind = CsvRow.PLAIN;
        for (int at = findSpecial(data, from, data.length); ; at = findSpecial(data, at + 1, data.length)) {
            byte found = data[at];
            if (found == '\\') {
                kind = CsvRow.ESCAPED;
                at++;
            } else if (found == '\t' || found == '\n') {
                row.starts[cell] = start;
                row.ends[cell] = at;
                row.kinds[cell++] = kind;
                if (found == '\n') {
                    return at + 1;
                }
                start = at + 1;
                kind = CsvRow.PLAIN;
            }
        }
    }
}
