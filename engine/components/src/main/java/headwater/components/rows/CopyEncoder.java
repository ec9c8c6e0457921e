package headwater.components.rows;

import headwater.components.csv.CellSource;
import headwater.components.csv.Shortcut;
import headwater.components.jdbc.Spelling;
import headwater.components.jdbc.TableColumn;
import headwater.components.jdbc.TableColumn.Family;
import headwater.components.values.Column;
import headwater.components.values.Numbers;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.MomentType;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's way from records to the rows of PostgreSQL's COPY, for the columns of {@link Matching#columnList}. */
public final class CopyEncoder {
    private final RecordLayout layout;
    private final Register view;
    private final FieldValue[] fields;
    private final CellSource[] sources;
    private final Shortcut[] shortcuts;
    private final MomentRegister date = new MomentRegister(MomentType.DATE.format());

    public CopyEncoder(RecordLayout layout, Matching matching) {
        this.layout = layout;
        view = layout.newRegister();
        List<Column> taken = matching.matchedFields();
        List<TableColumn> columns = matching.narrowed().columns();
        int[] flags = CellSource.flagNumbers(layout.type());
        fields = new FieldValue[taken.size()];
        sources = new CellSource[fields.length];
        shortcuts = new Shortcut[fields.length];
        for (int index = 0; index < fields.length; index++) {
            Column field = taken.get(index);
            fields[index] = new FieldValue(field, columns.get(index));
            sources[index] =
                    new CellSource(field, field.depth() == 0 ? 0 : flags[field.index(0)], layout, CopyText.CELLS);
            shortcuts[index] = suits(sources[index].shortcut, fields[index]) ? sources[index].shortcut : Shortcut.NONE;
        }
    }

    /** Whether the field's own bytes can mean to the column what they mean to DML. */
    private static boolean suits(Shortcut shortcut, FieldValue value) {
        Family family = value.column.family();
        return switch (shortcut) {
            case NONE -> false;
            case TEXT -> family != Family.BYTES && family != Family.NUMBER;
            case NUMBER -> family == Family.NUMBER;
            case DATE ->
                family == Family.DATE
                        && ((MomentType) value.field.field().type()).format().sameAs(MomentType.DATE.format());
        };
    }

    /** Appends a row, or appends nothing and throws a {@link DmlException} that names the field. */
    public void append(RecordBuffer records, int record, ByteSink out) {
        int start = out.size;
        boolean isViewed = false;
        for (int index = 0; index < fields.length; index++) {
            if (!copy(index, records, record * records.slots, out)) {
                try {
                    if (!isViewed) {
                        layout.view(view, records, record);
                        isViewed = true;
                    }
                    put(fields[index].in(view), out);
                } catch (DmlException error) {
                    out.size = start;
                    throw fields[index].blame(error);
                }
            }
            out.put((byte) '\t');
        }
        out.data[out.size - 1] = '\n';
    }

    /** Appends a cell straight from the record's bytes, or returns false. */
    private boolean copy(int index, RecordBuffer records, int firstSlot, ByteSink out) {
        Shortcut shortcut = shortcuts[index];
        if (shortcut == Shortcut.NONE) {
            return false;
        }
        CellSource source = sources[index];
        byte[] data = records.data;
        int from = records.bounds[firstSlot + source.slot];
        int to = records.bounds[firstSlot + source.slot + 1] - source.delimiterLength;
        if (source.mayBeNull && source.isNull(data, records.bounds[firstSlot], from, to)) {
            CopyText.putNull(out);
            return true;
        }
        boolean isPlain;
        if (shortcut == Shortcut.NUMBER) {
            int places = Numbers.places(data, from, to);
            int most = fields[index].column.scale();
            isPlain = places != Numbers.NOT_PLAIN
                    && (most == TableColumn.ANY_SCALE ? places >= source.scale : places <= most);
        } else if (shortcut == Shortcut.DATE) {
            date.view(data, from, to);
            isPlain = to - from == "YYYY-MM-DD".length() && date.tryParse();
        } else {
            while (fields[index].isPadded && to > from && data[to - 1] == ' ') {
                to--;
            }
            // The server refuses UTF-8 that is not legal.
            isPlain = CopyText.findSpecial(data, from, to) >= to && (source.isUtf8 || Bytes.isAscii(data, from, to));
        }
        if (isPlain) {
            Bytes.append(out, data, from, to - from);
        }
        return isPlain;
    }

    private static void put(@Nullable Object value, ByteSink out) {
        if (value == null) {
            CopyText.putNull(out);
        } else {
            CopyText.put(
                    value instanceof byte[] bytes ? "\\x" + HexFormat.of().formatHex(bytes) : Spelling.of(value), out);
        }
    }
}
