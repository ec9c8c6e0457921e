package headwater.app.check;

import headwater.components.values.Column;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.TypePrinter;
import headwater.graph.model.Endpoint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The record format that a port has, its own or propagated.
 *
 * @param origin the port on which it is set
 */
public record PortFormat(@Nullable Endpoint origin, Type type) {

    public String dml() {
        return TypePrinter.lines(type).strip();
    }

    /** Its DML with the fields that it lacks of other formats. They go before its last, which may end the line. */
    public String dmlWithFieldsOf(List<PortFormat> others) {
        if (!(type instanceof RecordType record)
                || record.isUnion()
                || record.fields().isEmpty()) {
            return dml();
        }
        Set<String> names = new HashSet<>(record.names());
        List<Field> extra = others.stream()
                .flatMap(other -> other.type instanceof RecordType more ? more.fields().stream() : Stream.empty())
                .filter(field -> !Column.isLineEnd(field) && names.add(field.name()))
                .toList();
        if (extra.isEmpty()) {
            return dml();
        }
        int last = record.fields().size() - 1;
        return Stream.of(
                        linesOf(record.fields().subList(0, last)),
                        linesOf(extra).map(line -> line.replace("(\"\\n\"", "(\",\"")),
                        linesOf(List.of(record.field(last))))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n", "record\n", "\nend"));
    }

    private static Stream<String> linesOf(List<Field> fields) {
        return TypePrinter.lines(new RecordType(fields, false)).lines().filter(line -> line.startsWith(" "));
    }

    /** Each field's type, by name and in order; empty unless the format is a record. */
    public Map<String, String> types() {
        Map<String, String> types = new LinkedHashMap<>();
        if (type instanceof RecordType record) {
            for (Field field : record.fields()) {
                types.put(
                        field.name(),
                        field.type() instanceof RecordType
                                ? "record"
                                : field.type().toString());
            }
        }
        return types;
    }

    /** The first fields with their types, in two columns. */
    public List<String> listing(int most) {
        Map<String, String> types = types();
        int width = types.keySet().stream()
                .limit(most)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        List<String> lines = new ArrayList<>(types.entrySet().stream()
                .limit(most)
                .map(field ->
                        field.getKey() + " ".repeat(width + 2 - field.getKey().length()) + field.getValue())
                .toList());
        if (types.size() > most) {
            lines.add("and " + (types.size() - most) + " more");
        }
        return types.isEmpty() ? List.of(dml()) : lines;
    }

    /** The names of the fields, those of subrecords with dots. */
    public List<String> fieldPaths() {
        return paths("", type).toList();
    }

    private static Stream<String> paths(String prefix, Type type) {
        return type instanceof RecordType record
                ? record.fields().stream()
                        .flatMap(field -> field.type() instanceof RecordType
                                ? paths(prefix + field.name() + ".", field.type())
                                : Stream.of(prefix + field.name()))
                : Stream.empty();
    }
}
