package headwater.app.check;

import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.TypePrinter;
import headwater.graph.model.Endpoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
