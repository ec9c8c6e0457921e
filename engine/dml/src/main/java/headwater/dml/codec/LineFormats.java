package headwater.dml.codec;

import headwater.dml.bytes.Words;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.value.Evaluable;
import headwater.dml.value.TextRegister;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether a format's records end in a line end, and have none before that. */
final class LineFormats {
    private LineFormats() {}

    static boolean endsLine(Field field) {
        Type type = field.type();
        if (type instanceof RecordType record) {
            return !record.isUnion() && !isLog(record.fields()) && endsLine(record.fields());
        }
        if (type instanceof VectorType vector) {
            return isLineEnd(vector.extent().delimiter()) && !holdsLineEnd(vector.element());
        }
        Extent extent = Types.textExtent(type);
        if (extent == null || !Types.encoding(type).extendsAscii()) {
            return false;
        }
        return isLineEnd(extent.delimiter())
                || (extent.size() == 1
                        && field.defaultValue() instanceof Evaluable formula
                        && formula.constant() instanceof TextRegister text
                        && text.data[text.from] == '\n');
    }

    private static boolean endsLine(List<Field> all) {
        List<Field> fields = new ArrayList<>();
        for (Field field : all) {
            if (field.computation() == null) {
                fields.add(field);
            }
        }
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            if (isFollowed(fields, index) ? holdsLineEnd(field.type()) : !endsLine(field)) {
                return false;
            }
        }
        return !fields.isEmpty();
    }

    /** The text of a log event may hold line ends. */
    private static boolean isLog(List<Field> fields) {
        if (fields.size() != 6 || !fields.get(5).name().equals("event_text")) {
            return false;
        }
        Extent text = Types.textExtent(fields.get(5).type());
        return text != null && Arrays.equals(text.delimiter(), new byte[] {'|', '\n'});
    }

    /** Whether a later field can be in the same record. */
    private static boolean isFollowed(List<Field> fields, int index) {
        for (Field later : fields.subList(index + 1, fields.size())) {
            if (!exclude(fields.get(index).guard(), later.guard())) {
                return true;
            }
        }
        return false;
    }

    private static boolean exclude(Field.@Nullable Guard first, Field.@Nullable Guard second) {
        for (Field.Guard one = first; one != null; one = one.outer()) {
            for (Field.Guard other = second; other != null; other = other.outer()) {
                if (one.condition() == other.condition() && one.holds() != other.holds()) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isLineEnd(byte[] delimiter) {
        return delimiter.length > 0
                && Words.indexOf(delimiter, 0, delimiter.length, (byte) '\n') == delimiter.length - 1;
    }

    private static boolean holdsLineEnd(Type type) {
        if (type instanceof RecordType record) {
            for (Field field : record.fields()) {
                if (holdsLineEnd(field.type())) {
                    return true;
                }
            }
            return false;
        }
        Extent extent = type instanceof VectorType vector ? vector.extent() : Types.textExtent(type);
        byte[] delimiter = extent == null ? new byte[0] : extent.delimiter();
        return Words.indexOf(delimiter, 0, delimiter.length, (byte) '\n') >= 0
                || (type instanceof VectorType vector && holdsLineEnd(vector.element()));
    }
}
