package headwater.components.csv;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cells of one row after another. A quote is special only at the start of a cell, so {@code 5" nail} needs no
 * quoting. The bytes must end in a line feed, which stops every search, and have a {@link ByteSink}'s slack after it.
 */
public final class CsvRow {
    static final byte QUOTE = '"';
    public static final byte PLAIN = 0;
    static final byte QUOTED = 1;

    /** Quoted, and with doubled quotes inside. */
    public static final byte ESCAPED = 2;

    private static final int MOST_CELLS = 1 << 20;
    private static final long QUOTES = Words.repeat(QUOTE);
    private static final long LINE_FEEDS = Words.repeat((byte) '\n');

    /** Where each cell's text starts and ends, inside its quotes. */
    public int[] starts = new int[16];

    public int[] ends = new int[16];
    public byte[] kinds = new byte[16];
    public int cells;

    /** How many lines the row takes. */
    public int lines;

    /** Why the row is not CSV, if it is not. */
    @Nullable
    public String fault;

    /** Whether the bytes ended inside quotes. */
    public boolean isOpen;

    private final byte separator;
    private final long separators;

    public CsvRow(byte separator) {
        this.separator = separator;
        separators = Words.repeat(separator);
    }

    /** Takes the row that starts at {@code from}, and returns where the next one does. */
    public int scan(byte[] data, int from, int limit) {
        fault = null;
        isOpen = false;
        lines = 1;
        int cell = 0;
        for (int at = from; ; at++, cell++) {
            if (cell == starts.length) {
                cell = makeRoom();
            }
            if (data[at] == QUOTE) {
                at = scanQuoted(data, at + 1, limit, cell);
            } else {
                starts[cell] = at;
                at = find(data, at, separators);
                ends[cell] = at;
                kinds[cell] = PLAIN;
            }
            if (data[at] == '\n') {
                if (kinds[cell] == PLAIN && at > starts[cell] && data[at - 1] == '\r') {
                    ends[cell]--;
                }
                cells = cell + 1;
                return at + 1;
            }
        }
    }

    /** Whether every cell is empty. */
    public boolean isEmpty() {
        for (int cell = 0; cell < cells; cell++) {
            if (ends[cell] > starts[cell]) {
                return false;
            }
        }
        return fault == null;
    }

    /** Appends a cell's text with its doubled quotes made single. */
    void unescape(byte[] data, int cell, ByteSink out) {
        int end = ends[cell];
        byte[] target = out.reserve(end - starts[cell]);
        int size = out.size;
        for (int at = starts[cell]; at < end; at++) {
            target[size++] = data[at];
            at += data[at] == QUOTE && kinds[cell] == ESCAPED ? 1 : 0;
        }
        out.size = size;
    }

    /** Returns the index of the separator or line feed after the cell. */
    private int scanQuoted(byte[] data, int from, int limit, int cell) {
        starts[cell] = from;
        kinds[cell] = QUOTED;
        int at = find(data, from, QUOTES);
        while (data[at] != QUOTE || data[at + 1] == QUOTE) {
            if (data[at] == QUOTE) {
                kinds[cell] = ESCAPED;
                at++;
            } else if (at + 1 == limit) {
                ends[cell] = at;
                isOpen = true;
                fault = "the quote that opens column " + (cell + 1) + " is never closed";
                return at;
            } else {
                lines++;
            }
            at = find(data, at + 1, QUOTES);
        }
        ends[cell] = at++;
        return data[at] == separator || data[at] == '\n' ? at : passOverRest(data, at, cell);
    }

    private int passOverRest(byte[] data, int from, int cell) {
        if (fault == null && (data[from] != '\r' || data[from + 1] != '\n')) {
            fault = "column " + (cell + 1) + " goes on after its closing quote; a quote inside quotes must be doubled";
        }
        return find(data, from, separators);
    }

    /** Returns the index for the next cell. */
    private int makeRoom() {
        int full = starts.length;
        if (full == MOST_CELLS) {
            fault = "the row has more than the limit of " + MOST_CELLS + " columns";
            return full - 1;
        }
        starts = Arrays.copyOf(starts, 2 * full);
        ends = Arrays.copyOf(ends, 2 * full);
        kinds = Arrays.copyOf(kinds, 2 * full);
        return full;
    }

    /** The index of the next line feed or byte of the pattern. */
    private static int find(byte[] data, int from, long pattern) {
        for (int at = from; ; at += Long.BYTES) {
            long word = Words.get(data, at);
            long one = word ^ pattern;
            long other = word ^ LINE_FEEDS;
            // A borrow can mark bytes after a match, but never one before it.
            long found = ((one - Words.ONES) | (other - Words.ONES)) & ~word & Words.HIGH_BITS;
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3);
            }
        }
    }
}
