package headwater.dml.assist;

import static java.util.Objects.requireNonNull;

import headwater.dml.outline.RuleOutline;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The fields of a record as a flat list, for the rules grid. */
public final class FieldPaths {
    private FieldPaths() {}

    /** A variable, which is at depth 0, or a field of one. */
    public record Entry(String path, int depth, Field field) {
        /** Whether a record can be made with no rule for it. */
        public boolean isOptional() {
            return field.defaultValue() != null || field.mayReadAsNull();
        }

        public boolean holdsFields() {
            return field.type() instanceof RecordType;
        }

        /** Such as {@code .sale.day}. */
        public String withoutVariable() {
            return depth == 0 ? "" : path.substring(path.indexOf('.'));
        }

        /** Whether it, or a record around it, is among some paths. */
        public boolean isIn(Set<String> paths) {
            for (int end = path.length(); end > 0; end = path.lastIndexOf('.', end - 1)) {
                if (paths.contains(path.substring(0, end))) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Each variable, followed by its fields and theirs. */
    public static List<Entry> of(Map<String, Type> variables) {
        List<Entry> entries = new ArrayList<>();
        variables.forEach((name, type) -> add(new Entry(name, 0, Field.of(name, type)), entries));
        return entries;
    }

    /** A rule for each output that has none and that has a namesake, taken from the first input that does. */
    public static List<RuleOutline.Rule> defaultRules(List<Entry> inputs, List<Entry> outputs, Set<String> assigned) {
        Map<String, String> namesakes = new HashMap<>();
        inputs.stream()
                .filter(input -> !input.holdsFields())
                .forEach(input -> namesakes.putIfAbsent(input.withoutVariable(), input.path()));
        return outputs.stream()
                .filter(output ->
                        !output.holdsFields() && output.field().computation() == null && !output.isIn(assigned))
                .filter(output -> namesakes.containsKey(output.withoutVariable()))
                .map(output ->
                        new RuleOutline.Rule(output.path(), requireNonNull(namesakes.get(output.withoutVariable()))))
                .toList();
    }

    private static void add(Entry entry, List<Entry> entries) {
        entries.add(entry);
        if (entry.field().type() instanceof RecordType record) {
            record.fields()
                    .forEach(field ->
                            add(new Entry(entry.path() + "." + field.name(), entry.depth() + 1, field), entries));
        }
    }
}
