package headwater.components.shared;

import headwater.dml.text.Suggestions;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A field of a format, reached through subrecords.
 *
 * @param name such as {@code sale.day}
 * @param indexes its position in each record on the way
 */
public record FieldPath(String name, Field field, List<Integer> indexes) {
    /** Every field, each subrecord before its own fields. Vectors and unions are not entered. */
    public static List<FieldPath> all(Type format) {
        List<FieldPath> paths = new ArrayList<>();
        addAll(format, "", List.of(), paths);
        return paths;
    }

    /** Throws what {@code invalid} makes of a message, if there is no such field. */
    public static FieldPath find(Type format, String name, Function<String, RuntimeException> invalid) {
        List<String> names = new ArrayList<>();
        for (FieldPath path : all(format)) {
            if (path.name.equals(name)) {
                return path;
            }
            names.add(path.name);
        }
        throw invalid.apply("there is no field '" + name + "'" + Suggestions.hint(name, names));
    }

    public static String join(String record, String field) {
        return record.isEmpty() ? field : record + "." + field;
    }

    private static void addAll(Type type, String name, List<Integer> indexes, List<FieldPath> paths) {
        if (type instanceof RecordType record && !record.isUnion()) {
            for (int index = 0; index < record.fields().size(); index++) {
                Field field = record.field(index);
                List<Integer> further = new ArrayList<>(indexes);
                further.add(index);
                paths.add(new FieldPath(join(name, field.name()), field, List.copyOf(further)));
                addAll(field.type(), join(name, field.name()), further, paths);
            }
        }
    }
}
