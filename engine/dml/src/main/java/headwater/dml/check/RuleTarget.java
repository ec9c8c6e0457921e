package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.NullType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.typed.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function's output or a field of it, with the rules that compete to give it a value. */
final class RuleTarget {
    /**
     * One rule's value for it.
     *
     * @param order the rule's position in the text
     */
    record Candidate(long priority, boolean isWildcard, int order, Term value, Span span)
            implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            if (priority != other.priority) {
                return Long.compare(priority, other.priority);
            }
            return isWildcard != other.isWildcard
                    ? Boolean.compare(isWildcard, other.isWildcard)
                    : Integer.compare(order, other.order);
        }
    }

    /** Such as {@code out.sale.day}. */
    final String path;

    /** Null while the type is being worked out from the rules. */
    final @Nullable Target target;

    final List<Candidate> candidates = new ArrayList<>();
    final Map<String, RuleTarget> fields = new LinkedHashMap<>();

    private @Nullable Field declared;

    RuleTarget(String path, @Nullable Target target) {
        this.path = path;
        this.target = target;
    }

    /** Of a field, its declaration: in the output's type or, where the rules decide that, by the first of them. */
    Field declared() {
        return requireNonNull(declared);
    }

    RuleTarget field(String name, Span word) {
        return field(name, word, word);
    }

    /** The field that a wildcard gives a value to. */
    RuleTarget namesake(Field other, Span rule) {
        return field(other.name(), rule, other.declaration());
    }

    private RuleTarget field(String name, Span span, @Nullable Span word) {
        RuleTarget field = fields.get(name);
        if (field == null) {
            Target part = null;
            Field named = Field.nullable(name, NullType.NULL).declaredAt(word);
            if (target != null) {
                int index = Records.indexOf(target.type(), name, span);
                named = ((RecordType) target.type()).field(index);
                if (named.computation() != null) {
                    throw span.invalid("field '" + name + "' is computed, so no rule can set it");
                }
                part = target.part(named.type());
            }
            field = new RuleTarget(path + "." + name, part);
            field.declared = named;
            fields.put(name, field);
        }
        return field;
    }

    Type type(Span span) {
        if (target != null) {
            return target.type();
        }
        if (fields.isEmpty()) {
            Type common = NullType.NULL;
            for (Candidate candidate : candidates) {
                common = CommonTypes.of(common, candidate.value().type(), candidate.span());
            }
            return common;
        }
        Map<String, Field> found = new LinkedHashMap<>();
        for (Candidate candidate : candidates) {
            if (candidate.value().type() instanceof RecordType whole) {
                for (Field field : whole.fields()) {
                    found.putIfAbsent(
                            field.name(),
                            Field.nullable(field.name(), field.type()).declaredAt(field.declaration()));
                }
            }
        }
        for (Map.Entry<String, RuleTarget> field : fields.entrySet()) {
            found.put(
                    field.getKey(),
                    Field.nullable(field.getKey(), field.getValue().type(span))
                            .declaredAt(field.getValue().declared().declaration()));
        }
        return new RecordType(new ArrayList<>(found.values()), false);
    }
}
