package headwater.components.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import headwater.components.reading.LineRejector;
import headwater.components.reading.Lines;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.Codec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Field;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import org.jspecify.annotations.Nullable;

/** One worker's way from blocks of whole rows to records. */
final class CsvParser {
    private final Binding binding;
    private final boolean hasHeader;
    private final Context context;
    private final Output records;
    private final LineRejector rejector;
    private final CsvRow row;
    private final RecordCodec codec;
    private final RecordRegister record;

    /** By column; null for one that is computed. */
    private final @Nullable CellReader[] readers;

    /** Whether each column is a field of the record itself and always there, so that it can be appended when read. */
    private final boolean isFlat;

    private int column;

    CsvParser(
            RecordLayout layout, Binding binding, CsvScript.Settings settings, Context context, LineRejector rejector) {
        this.binding = binding;
        this.context = context;
        this.rejector = rejector;
        hasHeader = settings.dialect().hasHeader();
        records = context.output("read");
        row = new CsvRow((byte) settings.dialect().separator());
        codec = (RecordCodec) layout.codec();
        record = codec.newRegister();
        codec.allocate(record, Codec.Fill.ZEROS);
        readers = new CellReader[binding.cells.length];
        boolean flat = !codec.hasFormulas() && readers.length == record.fieldCount();
        for (int index = 0; index < readers.length; index++) {
            Field field = binding.columns.get(index).field();
            flat &= binding.columns.get(index).depth() == 1
                    && binding.columns.get(index).index(0) == index;
            if (field.computation() == null) {
                readers[index] = new CellReader(field, binding.cells[index], settings.dialect(), settings.charset());
            }
        }
        isFlat = flat;
    }

    /** Takes over a block of whole rows. */
    void parse(PooledBuffer block) {
        byte[] data = block.data;
        boolean isAscii = Bytes.isAscii(data, 0, block.size);
        int line = 1;
        for (int start = 0; start < block.size; line += row.lines) {
            int end = row.scan(data, start, block.size);
            String objection = row.isEmpty() ? null : take(data, isAscii);
            if (objection != null) {
                reject(data, start, Lines.textEnd(data, start, end), line, objection);
            }
            start = end;
        }
        context.advance(line - 1);
        block.release();
    }

    /** Makes a record of the row, or says why it cannot. */
    private @Nullable String take(byte[] data, boolean isAscii) {
        if (row.fault != null || row.cells != binding.width()) {
            return misshapen(data);
        }
        RecordBuffer out = records.buffer();
        try {
            if (isFlat) {
                appendFields(data, isAscii, out);
            } else {
                appendTree(data, out);
            }
        } catch (DmlException error) {
            out.truncate(out.count);
            return column < readers.length
                    ? binding.describe(column) + ": " + error.reason()
                    : LineRejector.explain(error);
        }
        records.added();
        return null;
    }

    private void appendFields(byte[] data, boolean isAscii, RecordBuffer out) {
        int firstEnd = out.begin();
        int bound = firstEnd;
        if (codec.flagBytes() > 0) {
            codec.beginFlags(out, bound++);
        }
        for (int index = 0; index < readers.length; index++) {
            CellReader reader = requireNonNull(readers[index]);
            if (reader.copy(row, data, isAscii, out)) {
                out.bounds[bound + index] = out.size;
            } else {
                column = index;
                reader.read(row, data, record.blankField(index));
                codec.field(index).append(record.blankField(index), out, firstEnd);
            }
        }
        out.commit();
    }

    private void appendTree(byte[] data, RecordBuffer out) {
        for (column = 0; column < readers.length; column++) {
            CellReader reader = readers[column];
            Register value = reader == null ? null : binding.columns.get(column).place(record, codec);
            if (reader != null && value != null) {
                reader.read(row, data, value);
            } else if (reader != null && !reader.isEmpty(row)) {
                throw new DmlException("it has a value, but the format's condition leaves this field out");
            }
        }
        codec.appendRecord(record, out);
    }

    /** Null for a line of blanks. */
    private @Nullable String misshapen(byte[] data) {
        if (row.fault != null) {
            return row.fault;
        }
        if (row.cells == 1 && new String(data, row.starts[0], row.ends[0] - row.starts[0], UTF_8).isBlank()) {
            return null;
        }
        return "the row has " + row.cells + (row.cells == 1 ? " column" : " columns") + ", but the "
                + (hasHeader ? "header" : "first row") + " has " + binding.width()
                + (row.cells > binding.width()
                        ? "; a value that holds the separator must be in quotes"
                        : "; if it is a footer, set skip-trailer-lines");
    }

    private void reject(byte[] data, int from, int to, int line, String objection) {
        if (row.fault != null && row.lines > 1) {
            // One stray quote may have swallowed any number of good rows, which must not pass as one reject.
            throw rejector.failure(data, from, to, line, objection);
        }
        rejector.reject(data, from, to, line, objection);
    }
}
