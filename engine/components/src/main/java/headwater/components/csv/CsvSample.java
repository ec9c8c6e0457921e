package headwater.components.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.ByteSink;
import headwater.dml.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits the start of a CSV file into rows exactly as Read CSV does, for whoever wants to look before reading. */
public final class CsvSample {
    private static final byte[] MARK = "\uFEFF".getBytes(UTF_8);

    /** A cell's text, without its quotes. */
    public record Cell(String text, boolean quoted) {}

    /**
     * A row in which some cell is not empty.
     *
     * @param line where it starts, from 1
     * @param fault why Read CSV would refuse its quoting; null if it would not
     */
    public record Row(int line, List<Cell> cells, @Nullable String fault) {
        public List<String> texts() {
            List<String> texts = new ArrayList<>();
            for (Cell cell : cells) {
                texts.add(cell.text());
            }
            return texts;
        }
    }

    private CsvSample() {}

    /**
     * The rows that are not empty.
     *
     * @param sample UTF-8, with or without a byte-order mark
     * @param separator an ASCII character
     * @param isWholeFile if not, the last row may be cut short and is left out
     */
    public static List<Row> split(byte[] sample, char separator, boolean isWholeFile) {
        ByteSink bytes = new ByteSink(sample.length + 1);
        bytes.put(sample, 0, sample.length);
        // Ends a last line that has no end. After one that has, it makes an empty row.
        bytes.put((byte) '\n');
        CsvRow row = new CsvRow((byte) separator);
        List<Row> rows = new ArrayList<>();
        int at = Bytes.startsWith(sample, 0, sample.length, MARK) ? MARK.length : 0;
        for (int line = 1; at < bytes.size; line += row.lines) {
            at = row.scan(bytes.data, at, bytes.size);
            if (!row.isEmpty() && (isWholeFile || at < bytes.size)) {
                rows.add(copy(row, bytes.data, line));
            }
        }
        return rows;
    }

    public static Row copy(CsvRow row, byte[] data, int line) {
        List<Cell> cells = new ArrayList<>();
        ByteSink text = new ByteSink(0);
        for (int cell = 0; cell < row.cells; cell++) {
            text.size = 0;
            row.unescape(data, cell, text);
            cells.add(new Cell(new String(text.data, 0, text.size, UTF_8), row.kinds[cell] != CsvRow.PLAIN));
        }
        return new Row(line, cells, row.fault);
    }
}
