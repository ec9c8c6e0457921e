package headwater.dml.check;

import headwater.dml.text.Span;
import headwater.dml.type.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that a formula can see: those before it in its record, and in the records around that. */
final class EarlierFields {
    final List<Field> fields = new ArrayList<>();
    final Map<String, Integer> indexes = new LinkedHashMap<>();
    final @Nullable EarlierFields outer;

    EarlierFields(@Nullable EarlierFields outer) {
        this.outer = outer;
    }

    void add(Field field, Span span) {
        if (indexes.putIfAbsent(field.name(), fields.size()) != null) {
            throw span.invalid("there is already a field named '" + field.name() + "'");
        }
        fields.add(field);
    }
}
