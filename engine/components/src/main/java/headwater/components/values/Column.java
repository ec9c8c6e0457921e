package headwater.components.values;

import headwater.dml.codec.Codec;
import headwater.dml.codec.FieldCodec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.value.Evaluable;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field of a format whose subrecords are flattened, as the columns of a table are. */
public final class Column {
    private final String name;
    private final Field field;
    private final int[] path;

    private Column(String name, Field field, int[] path) {
        this.name = name;
        this.field = field;
        this.path = path;
    }

    /** Every field that is not a record. A format that is a bare type is one column, named {@code value}. */
    public static List<Column> of(Type format) {
        List<Column> columns = new ArrayList<>();
        if (format instanceof RecordType record && !record.isUnion()) {
            add(record, "", new int[0], columns);
        } else {
            columns.add(new Column("value", Field.of("value", format), new int[0]));
        }
        return columns;
    }

    private static void add(RecordType record, String prefix, int[] outer, List<Column> columns) {
        for (int index = 0; index < record.fields().size(); index++) {
            Field field = record.field(index);
            int[] path = Arrays.copyOf(outer, outer.length + 1);
            path[outer.length] = index;
            if (field.type() instanceof RecordType inner && !inner.isUnion() && field.computation() == null) {
                add(inner, prefix + field.name() + ".", path, columns);
            } else {
                columns.add(new Column(prefix + field.name(), field, path));
            }
        }
    }

    /** The field's default, if that is a constant; otherwise null. */
    public static @Nullable Register constantDefault(Field field) {
        return field.defaultValue() instanceof Evaluable formula ? formula.constant() : null;
    }

    /** Whether a field only ends its record's line, as {@code string(1) newline = "\n"} does, and so is not data. */
    public static boolean isLineEnd(Field field) {
        if (field.type() instanceof StringType type
                && type.extent().isFixed()
                && constantDefault(field) instanceof TextRegister text
                && !text.isNull) {
            String ending = Literals.decode(text.data, text.from, text.to, text.encoding);
            return ending.equals("\n") || ending.equals("\r\n");
        }
        return false;
    }

    /** Such as {@code sale.day}. */
    public String name() {
        return name;
    }

    public Field field() {
        return field;
    }

    /** How many records it is inside. */
    public int depth() {
        return path.length;
    }

    /** Its position, or that of the subrecord that holds it, in the record at that depth. */
    public int index(int depth) {
        return path[depth];
    }

    /** The register that takes its value in a record that is being built; null if the columns so far rule it out. */
    public @Nullable Register place(RecordRegister record, RecordCodec codec) {
        Register value = record;
        Codec holder = codec;
        for (int depth = 0; depth < path.length; depth++) {
            RecordRegister outer = (RecordRegister) value;
            FieldCodec field = ((RecordCodec) holder).field(path[depth]);
            outer.rebuild();
            value = outer.blankField(path[depth]);
            if (!field.isPresent(outer)) {
                value.setNull();
                return null;
            }
            holder = field.codec();
        }
        return value;
    }

    /** Its value in a record of the format, or a NULL subrecord that would hold it. */
    public Register in(Register record) {
        Register value = record;
        for (int depth = 0; depth < path.length && !value.isNull; depth++) {
            value = ((RecordRegister) value).field(path[depth]);
        }
        return value;
    }
}
