package headwater.components.csv;

import static java.util.Objects.requireNonNull;

import headwater.components.values.Column;
import headwater.components.values.LegalText;
import headwater.components.values.Numbers;
import headwater.components.values.ValueReader;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.codec.DecimalFormats;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.MomentType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.Bytes;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One worker's way from a cell to the field that takes it. */
public final class CellReader {
    private final Field field;
    private final int cell;
    private final ValueReader values;
    private final Shortcut shortcut;
    private final int scale;
    private final @Nullable MomentRegister moment;
    private final boolean isNullable;
    private final long delimiter;
    private final int delimiterLength;
    private final ByteSink unescaped = new ByteSink(0);
    private final String charset;

    public CellReader(Field field, int cell, Dialect dialect, Charset charset) {
        this.field = field;
        this.cell = cell;
        this.charset = charset.name();
        Type type = field.type();
        values = new ValueReader(
                field, dialect.hasDecimalComma() ? ValueReader.Notation.COMMA : ValueReader.Notation.POINT);
        scale = type instanceof DecimalType decimal ? decimal.scale() : 0;
        moment = type instanceof MomentType date ? new MomentRegister(date.format()) : null;
        isNullable = field.isNullable();
        Extent extent = Types.textExtent(type);
        byte[] ending = extent == null ? new byte[0] : extent.delimiter();
        delimiter = Words.get(Arrays.copyOf(ending, Long.BYTES), 0);
        delimiterLength = ending.length;
        boolean takesAny = type instanceof StringType string
                ? string.maximumLength() == Extent.UNLIMITED
                : (field.nullMarker() == null || field.nullMarker().isEmpty())
                        && !(type instanceof DecimalType decimal && !DecimalFormats.isUnbounded(decimal));
        boolean copies = cell != Binding.NO_CELL && takesAny && delimiterLength > 0 && delimiterLength <= Long.BYTES;
        shortcut = copies ? Shortcut.of(field, dialect) : Shortcut.NONE;
    }

    /** Appends the field's bytes if they are as good as the cell's own, which is the usual case, and otherwise nothing. */
    public boolean copy(CsvRow row, byte[] data, boolean isAscii, ByteSink out) {
        if (shortcut == Shortcut.NONE || row.kinds[cell] == CsvRow.ESCAPED) {
            return false;
        }
        int from = row.starts[cell];
        int to = row.ends[cell];
        if (shortcut == Shortcut.NUMBER) {
            if (!Numbers.copy(data, from, to, scale, out)) {
                return false;
            }
        } else if ((isAscii || Bytes.isAscii(data, from, to))
                && (moment == null ? to > from || !isNullable : isDate(moment, data, from, to))) {
            Bytes.append(out, data, from, to - from);
        } else {
            return false;
        }
        Words.put(out.reserve(Long.BYTES), out.size, delimiter);
        out.size += delimiterLength;
        return true;
    }

    /** Sets the register to the cell's value, or throws {@link DmlException}. */
    void read(CsvRow row, byte[] data, Register into) {
        if (cell == Binding.NO_CELL) {
            into.copyFrom(requireNonNull(Column.constantDefault(field)));
        } else if (isNullable && row.kinds[cell] == CsvRow.PLAIN && isEmpty(row)) {
            into.setNull();
        } else {
            unescaped.size = 0;
            row.unescape(data, cell, unescaped);
            LegalText.require(unescaped.data, 0, unescaped.size, charset);
            values.read(into, unescaped.data, 0, unescaped.size);
        }
    }

    boolean isEmpty(CsvRow row) {
        return cell == Binding.NO_CELL || row.starts[cell] == row.ends[cell];
    }

    private static boolean isDate(MomentRegister date, byte[] data, int from, int to) {
        date.view(data, from, to);
        return to > from && data[to - 1] != ' ' && date.tryParse();
    }
}
