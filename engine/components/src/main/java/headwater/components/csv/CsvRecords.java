package headwater.components.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.json.JsonValues;
import headwater.components.values.Column;
import headwater.components.values.Numbers;
import headwater.components.values.Texts;
import headwater.components.writing.RecordEncoder;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.Bytes;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.runtime.operator.Context;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as rows of CSV, with quotes only where they are needed. A subrecord's fields are columns of their own,
 * and a vector or union is one cell of JSON.
 */
public final class CsvRecords implements RecordEncoder {
    private static final long QUOTES = Words.repeat(CsvRow.QUOTE);
    private static final long ABOVE_RETURN = Words.repeat((byte) ('\r' + 1));

    private final RecordLayout layout;
    private final Dialect dialect;
    private final boolean spreadsheetSafe;
    private final boolean lenient;
    private final byte separator;
    private final long separators;
    private final CellSource[] sources;
    private final @Nullable JsonValues[] nested;
    private final Register view;
    private final Texts texts = new Texts();
    private final ByteSink scratch = new ByteSink(0);
    private long formulas;

    /** With {@code spreadsheetSafe}, text that a spreadsheet would run as a formula gets a leading apostrophe. */
    public CsvRecords(RecordLayout layout, Dialect dialect, boolean spreadsheetSafe) {
        this(layout, dialect, spreadsheetSafe, false);
    }

    /** With {@code lenient}, a value that cannot be read is an empty cell, and no error. */
    public CsvRecords(RecordLayout layout, Dialect dialect, boolean spreadsheetSafe, boolean lenient) {
        this.lenient = lenient;
        this.layout = layout;
        this.dialect = dialect;
        this.spreadsheetSafe = spreadsheetSafe;
        separator = (byte) dialect.separator();
        separators = Words.repeat(separator);
        view = layout.newRegister();
        int[] flags = CellSource.flagNumbers(layout.type());
        List<CellSource> written = new ArrayList<>();
        for (Column column : Column.of(layout.type())) {
            if (!Column.isLineEnd(column.field())) {
                written.add(new CellSource(column, column.depth() == 0 ? 0 : flags[column.index(0)], layout, dialect));
            }
        }
        sources = written.toArray(new CellSource[0]);
        nested = new JsonValues[sources.length];
        for (int index = 0; index < sources.length; index++) {
            Type type = sources[index].column.field().type();
            nested[index] = Types.isScalar(type) ? null : new JsonValues(type, lenient);
        }
    }

    @Override
    public void header(ByteSink out) {
        if (dialect.hasHeader()) {
            int start = out.size;
            for (CellSource source : sources) {
                byte[] name = source.column.name().getBytes(UTF_8);
                putCell(name, 0, name.length, false, out);
                out.put(separator);
            }
            endRow(start, out);
        }
    }

    @Override
    public void write(RecordBuffer records, int record, ByteSink out) {
        int start = out.size;
        boolean isViewed = false;
        for (int index = 0; index < sources.length; index++) {
            if (!copy(sources[index], records, record * records.slots, out)) {
                if (!isViewed) {
                    layout.view(view, records, record);
                    isViewed = true;
                }
                putValue(index, out);
            }
            out.put(separator);
        }
        endRow(start, out);
    }

    @Override
    public void report(Context context) {
        if (formulas > 0) {
            context.tally("formulas given a leading '", formulas);
            formulas = 0;
        }
    }

    private static void endRow(int start, ByteSink out) {
        out.size = Math.max(start, out.size - 1);
        out.put((byte) '\n');
    }

    /** Appends a cell straight from the record's bytes, or returns false. */
    private boolean copy(CellSource source, RecordBuffer records, int firstSlot, ByteSink out) {
        if (source.shortcut == Shortcut.NONE) {
            return false;
        }
        byte[] data = records.data;
        int from = records.bounds[firstSlot + source.slot];
        int to = records.bounds[firstSlot + source.slot + 1] - source.delimiterLength;
        if (source.mayBeNull && source.isNull(data, records.bounds[firstSlot], from, to)) {
            return true;
        }
        if (source.shortcut == Shortcut.NUMBER) {
            return Numbers.copy(data, from, to, source.scale, out);
        }
        if (from == to
                || (source.shortcut == Shortcut.DATE && data[to - 1] == ' ')
                || !(source.isUtf8 || Bytes.isAscii(data, from, to))) {
            return false;
        }
        if ((spreadsheetSafe && startsFormula(data[from])) || mayNeedQuotes(data, from, to)) {
            putText(data, from, to, false, out);
        } else {
            Bytes.append(out, data, from, to - from);
        }
        return true;
    }

    private void putValue(int index, ByteSink out) {
        Column column = sources[index].column;
        try {
            Register value = column.in(view);
            if (value.isNull) {
                return;
            }
            JsonValues json = nested[index];
            scratch.size = 0;
            if (json != null) {
                json.write(value, scratch);
                putCell(scratch.data, 0, scratch.size, false, out);
            } else if (Types.isNumber(column.field().type())
                    && !(value instanceof DecimalRegister decimal && !decimal.tryParse())) {
                putNumber(value, column.field().type(), out);
            } else {
                TextRegister text = texts.of(value);
                boolean needsQuotes = text.length() == 0 && (sources[index].mayBeNull || sources.length == 1);
                putText(text.data, text.from, text.to, needsQuotes, out);
            }
        } catch (DmlException error) {
            if (!lenient) {
                throw error.rule() == null ? error.inField(column.name()) : error;
            }
        }
    }

    private void putNumber(Register value, Type type, ByteSink out) {
        Numbers.print(value, type, scratch);
        int point = dialect.hasDecimalComma() ? Words.indexOf(scratch.data, 0, scratch.size, (byte) '.') : -1;
        if (point >= 0) {
            scratch.data[point] = ',';
        }
        putCell(scratch.data, 0, scratch.size, false, out);
    }

    private void putText(byte[] data, int from, int to, boolean needsQuotes, ByteSink out) {
        if (spreadsheetSafe && isFormula(data, from, to)) {
            formulas++;
            scratch.size = 0;
            scratch.put((byte) '\'');
            scratch.put(data, from, to - from);
            putCell(scratch.data, 0, scratch.size, false, out);
        } else {
            putCell(data, from, to, needsQuotes, out);
        }
    }

    private void putCell(byte[] data, int from, int to, boolean needsQuotes, ByteSink out) {
        boolean isQuoted = needsQuotes;
        for (int at = from; at < to && !isQuoted; at++) {
            isQuoted = data[at] == separator || data[at] == CsvRow.QUOTE || data[at] == '\n' || data[at] == '\r';
        }
        if (!isQuoted) {
            out.put(data, from, to - from);
            return;
        }
        out.put(CsvRow.QUOTE);
        int start = from;
        for (int quote = Words.indexOf(data, from, to, CsvRow.QUOTE);
                quote >= 0;
                quote = Words.indexOf(data, quote + 1, to, CsvRow.QUOTE)) {
            // The quote ends this piece and starts the next, which doubles it.
            Bytes.append(out, data, start, quote + 1 - start);
            start = quote;
        }
        Bytes.append(out, data, start, to - start);
        out.put(CsvRow.QUOTE);
    }

    /** Whether the text has a separator, a quote, or a control character such as a line end. Needs slack. */
    private boolean mayNeedQuotes(byte[] data, int from, int to) {
        for (int at = from; at < to; at += Long.BYTES) {
            long word = Words.get(data, at);
            long found = (((word ^ separators) - Words.ONES) | ((word ^ QUOTES) - Words.ONES) | (word - ABOVE_RETURN))
                    & ~word
                    & Words.HIGH_BITS;
            if (found != 0) {
                return at + (Long.numberOfTrailingZeros(found) >>> 3) < to;
            }
        }
        return false;
    }

    private static boolean startsFormula(byte first) {
        return first == '=' || first == '+' || first == '-' || first == '@' || first == '\t' || first == '\r';
    }

    private static boolean isFormula(byte[] data, int from, int to) {
        if (from == to || !startsFormula(data[from])) {
            return false;
        }
        for (int at = from; at < to; at++) {
            if ("0123456789 +-.,()".indexOf(data[at]) < 0) {
                return true;
            }
        }
        return false;
    }
}
