package headwater.components.rows;

import static java.util.Objects.requireNonNull;

import headwater.components.csv.CsvRow;
import headwater.components.jdbc.TableColumn;
import headwater.components.values.Column;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.Codec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One worker's way from rows to records. */
public final class RowParser {
    private final List<Column> fields;
    private final CsvRow row = new CsvRow((byte) '\t');
    private final RecordCodec codec;
    private final RecordRegister record;

    /** By field; null for one that is computed. */
    private final @Nullable FieldReader[] readers;

    /** Whether each field is of the record itself and always there, so that it can be appended when read. */
    private final boolean isFlat;

    private int current;

    /** @param isCopied whether the rows come from PostgreSQL's own COPY */
    public RowParser(RecordLayout layout, Matching matching, boolean isCopied) {
        fields = matching.fields();
        int width = Math.max(1, matching.columns().size());
        row.starts = new int[width];
        row.ends = new int[width];
        row.kinds = new byte[width];
        codec = (RecordCodec) layout.codec();
        record = codec.newRegister();
        codec.allocate(record, Codec.Fill.ZEROS);
        readers = new FieldReader[fields.size()];
        boolean flat = !codec.hasFormulas() && readers.length == record.fieldCount();
        for (int index = 0; index < readers.length; index++) {
            Column field = fields.get(index);
            int cell = matching.cells().get(index);
            flat &= field.depth() == 1;
            if (field.field().computation() == null) {
                TableColumn column = cell == Matching.NONE
                        ? TableColumn.UNKNOWN
                        : matching.columns().get(cell);
                readers[index] = new FieldReader(field.field(), cell, column, isCopied);
            }
        }
        isFlat = flat;
    }

    /** Takes the row that starts at an offset in hand, and returns where the next one does. */
    public int scan(byte[] data, int from) {
        return CopyText.scan(data, from, row);
    }

    /** Adds a record for the row in hand, or throws a {@link DmlException} that names the column. */
    public void append(byte[] data, boolean isAscii, RecordBuffer out) {
        try {
            if (isFlat) {
                appendFlat(data, isAscii, out);
            } else {
                appendNested(data, out);
            }
        } catch (DmlException error) {
            out.truncate(out.count);
            String place = current < readers.length
                    ? "column " + requireNonNull(readers[current]).column.name()
                    : "field " + error.rule();
            throw new DmlException(place + ": " + error.reason());
        }
    }

    private void appendFlat(byte[] data, boolean isAscii, RecordBuffer out) {
        int firstEnd = out.begin();
        int fieldEnds = firstEnd + Math.min(1, codec.flagBytes());
        if (fieldEnds > firstEnd) {
            codec.beginFlags(out, firstEnd);
        }
        for (int index = 0; index < readers.length; index++) {
            if (requireNonNull(readers[index]).copy(row, data, isAscii, out)) {
                out.bounds[fieldEnds + index] = out.size;
            } else {
                current = index;
                Register value = record.blankField(index);
                requireNonNull(readers[index]).read(row, data, value);
                codec.field(index).append(value, out, firstEnd);
            }
        }
        out.commit();
    }

    private void appendNested(byte[] data, RecordBuffer out) {
        for (current = 0; current < readers.length; current++) {
            FieldReader reader = readers[current];
            if (reader == null) {
                continue;
            }
            Register value = fields.get(current).place(record, codec);
            if (value != null) {
                reader.read(row, data, value);
            } else if (!reader.isNull(row, data)) {
                throw new DmlException("it has a value, but the format's condition leaves its field out");
            }
        }
        codec.appendRecord(record, out);
    }
}
