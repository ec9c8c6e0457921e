package headwater.project.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.json.JsonRecords;
import headwater.components.shared.FieldPath;
import headwater.components.values.Column;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonDocument;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows records as a test writes and compares them: as JSON with no NULL fields, and no padding on fixed-width text. */
final class RecordView {

    private static final int MOST_EXPONENT = 100_000;

    private RecordView() {}

    /** A record of a buffer, with its fields as Write JSON gives them. */
    static String jsonOf(JsonRecords writer, RecordBuffer records, int record) {
        ByteSink text = new ByteSink(0);
        writer.write(records, record, text);
        return new String(text.data, 0, text.size, UTF_8);
    }

    static Json parse(String json, Type format) {
        try {
            return tidy(new JsonDocument(Path.of("a record"), json).root(), format);
        } catch (InvalidFileException tooDeep) {
            throw new UnusableTest("a record cannot be shown as JSON: " + tooDeep.reason());
        }
    }

    /** Throws {@link DmlException} for a key that names no field. */
    static Json tidy(Json value, Type type) {
        if (value instanceof Json.Members object && type instanceof RecordType record) {
            Map<String, Json> fields = new LinkedHashMap<>();
            object.members().forEach((name, inner) -> {
                Field field = fieldOf(record, name);
                if (!(inner instanceof Json.Null) && !Column.isLineEnd(field)) {
                    fields.put(name, tidy(inner, field.type()));
                }
            });
            return new Json.Members(fields);
        }
        if (value instanceof Json.Items array && type instanceof VectorType vector) {
            return new Json.Items(array.items().stream()
                    .map(item -> tidy(item, vector.element()))
                    .toList());
        }
        if (value instanceof Json.Text text
                && type instanceof StringType string
                && string.extent().isFixed()) {
            int end = text.text().length();
            while (end > 0 && text.text().charAt(end - 1) == ' ') {
                end--;
            }
            return new Json.Text(text.text().substring(0, end));
        }
        return value;
    }

    static Field fieldOf(RecordType record, String name) {
        if (record.indexOf(name) < 0) {
            throw new DmlException("there is no field '" + name + "'" + Suggestions.hint(name, record.names()));
        }
        return record.field(record.indexOf(name));
    }

    /** Each scalar by its path, such as {@code items[0].price}. An empty vector counts as one. */
    static Map<String, Cell> cells(Json record) {
        Map<String, Cell> cells = new LinkedHashMap<>();
        addCells(record, record instanceof Json.Members ? "" : "value", cells);
        return cells;
    }

    private static void addCells(Json value, String path, Map<String, Cell> cells) {
        if (value instanceof Json.Members object) {
            object.members().forEach((name, inner) -> addCells(inner, FieldPath.join(path, name), cells));
        } else if (value instanceof Json.Items array && !array.items().isEmpty()) {
            for (int index = 0; index < array.items().size(); index++) {
                addCells(array.items().get(index), path + "[" + index + "]", cells);
            }
        } else {
            cells.put(
                    path,
                    new Cell(
                            TestText.line(value),
                            value instanceof Json.Numeral number ? least(number) : TestText.line(value)));
        }
    }

    private static String least(Json.Numeral number) {
        try {
            BigDecimal value = new BigDecimal(number.digits());
            return Math.abs((long) value.scale()) > MOST_EXPONENT
                    ? number.digits()
                    : value.stripTrailingZeros().toString();
        } catch (NumberFormatException hugeExponent) {
            return number.digits();
        }
    }

    /** One value. Cells are equal if they mean the same, as 2.5 and 2.50 do. */
    record Cell(String shown, String meaning) {

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cell cell && meaning.equals(cell.meaning);
        }

        @Override
        public int hashCode() {
            return meaning.hashCode();
        }
    }
}
