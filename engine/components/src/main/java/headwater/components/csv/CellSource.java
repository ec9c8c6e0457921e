package headwater.components.csv;

import headwater.components.values.Column;
import headwater.dml.codec.RecordCodec;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a column's value lies in a record's bytes, for the usual case in which those can go into a cell as they are. */
public final class CellSource {
    public final Column column;
    public final Shortcut shortcut;
    public final int slot;
    public final int delimiterLength;
    public final int scale;
    public final boolean isUtf8;

    /** Whether an empty value needs quotes, to tell it from NULL. */
    public final boolean mayBeNull;

    private final int flag;
    private final byte @Nullable [] marker;

    /** @param flag which of the record's hidden flags is the column's, if it has one */
    public CellSource(Column column, int flag, RecordLayout layout, Dialect dialect) {
        this.column = column;
        Field field = column.field();
        this.flag = field.hasNullFlag() ? flag : -1;
        boolean isInPlace = column.depth() == 1 && field.guard() == null && field.computation() == null;
        slot = isInPlace ? ((RecordCodec) layout.codec()).field(column.index(0)).slot() : -1;
        delimiterLength = isInPlace ? layout.slot(slot).delimiter().length : 0;
        // A fixed field's marker is padded, which is the codec's business.
        boolean hasPaddedMarker = field.nullMarker() != null && delimiterLength == 0;
        shortcut = isInPlace && !hasPaddedMarker ? Shortcut.of(field, dialect) : Shortcut.NONE;
        Encoding encoding = shortcut == Shortcut.NONE ? Encoding.UTF_8 : Types.encoding(field.type());
        marker = field.nullMarker() == null ? null : Literals.encode(field.nullMarker(), encoding);
        scale = field.type() instanceof DecimalType decimal ? decimal.scale() : 0;
        isUtf8 = encoding == Encoding.UTF_8;
        mayBeNull = field.mayReadAsNull();
    }

    /** For each of a record's fields, how many before it have a hidden flag. */
    public static int[] flagNumbers(Type format) {
        List<Field> fields = format instanceof RecordType record ? record.fields() : List.of();
        int[] numbers = new int[fields.size() + 1];
        for (int index = 0; index < fields.size(); index++) {
            numbers[index + 1] = numbers[index] + (fields.get(index).hasNullFlag() ? 1 : 0);
        }
        return numbers;
    }

    public boolean isNull(byte[] data, int recordStart, int from, int to) {
        return (flag >= 0 && (data[recordStart + flag / Byte.SIZE] >> (flag % Byte.SIZE) & 1) != 0)
                || (marker != null
                        && to - from == marker.length
                        && Arrays.equals(data, from, to, marker, 0, marker.length));
    }
}
