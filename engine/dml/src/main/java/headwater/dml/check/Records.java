package headwater.dml.check;

import headwater.dml.codec.Codec;
import headwater.dml.function.Operators;
import headwater.dml.text.Span;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Field;
import headwater.dml.type.NullType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a record from the values that some of its fields are given, and the defaults of the rest. */
final class Records {
    private Records() {}

    /** A value of a field's type, and where it was written. */
    record Given(Term value, Span span) {}

    /** The rule is what messages call the record, if it is an output. */
    static Term build(RecordType type, @Nullable String rule, Span span, Function<Field, @Nullable Given> values) {
        if (type.isUnion()) {
            return union(type, span, values);
        }
        boolean defaultsReadFields = false;
        for (Field field : type.fields()) {
            defaultsReadFields |= field.defaultValue() instanceof CheckedFormula formula && formula.readsFields();
        }
        List<Step> steps = new ArrayList<>();
        Map<Integer, Term> earlier = new HashMap<>();
        List<Term.FieldValue> fields = new ArrayList<>();
        for (int index = 0; index < type.fields().size(); index++) {
            Field field = type.field(index);
            if (field.computation() == null) {
                String path = rule == null ? null : rule + "." + field.name();
                Given given = values.apply(field);
                Term value = given == null
                        ? ungiven(field, path, span, earlier)
                        : withDefault(given.value(), field, earlier);
                Span where = given == null ? span : given.span();
                if (defaultsReadFields) {
                    Term kept = Terms.temporary(field.type()).read();
                    steps.add(new Step.Assign(kept, value, path, where));
                    earlier.put(index, kept);
                    value = kept;
                }
                fields.add(new Term.FieldValue(index, value, path, where));
            }
        }
        Term built = new Term.Build(type, fields);
        return steps.isEmpty() ? built : new Term.Block(steps, built);
    }

    private static Term withDefault(Term value, Field field, Map<Integer, Term> earlier) {
        return field.defaultValue() instanceof CheckedFormula formula
                ? Terms.firstDefined(field.type(), List.of(value, formula.term(earlier)))
                : value;
    }

    private static Term ungiven(Field field, @Nullable String path, Span span, Map<Integer, Term> earlier) {
        if (field.defaultValue() != null || field.mayReadAsNull()) {
            return withDefault(new Term.Null(field.type()), field, earlier);
        }
        String name = path == null ? field.name() : path;
        if (field.type() instanceof RecordType record && !record.isUnion()) {
            return build(record, name, span, inner -> null);
        }
        throw span.invalid("nothing gives a value to '" + name + "', which has no default and cannot be NULL");
    }

    /** The first member whose value is not NULL. */
    private static Term union(RecordType type, Span span, Function<Field, @Nullable Given> values) {
        List<Term> members = new ArrayList<>();
        for (int index = 0; index < type.fields().size(); index++) {
            Given given = values.apply(type.field(index));
            if (given != null) {
                members.add(member(type, index, given.value(), given.span()));
            }
        }
        if (members.isEmpty()) {
            throw span.invalid("nothing gives a value to any member of the union");
        }
        return Terms.firstDefined(type, members);
    }

    /** A union that holds the value in one member, and zeros after it. */
    static Term member(RecordType union, int index, Term value, Span span) {
        return Terms.apply(
                union, Operators.class, "union", span, Terms.helper(Codec.of(union)), Terms.integer(index), value);
    }

    /** The field of a record, or the diagnostic that it has none of that name. */
    static Term field(Term record, String name, Span span) {
        if (record.type() == NullType.NULL) {
            return record;
        }
        int index = indexOf(record.type(), name, span);
        return new Term.FieldRead(record, index, ((RecordType) record.type()).field(index), span);
    }

    static int indexOf(Type type, String name, Span span) {
        if (!(type instanceof RecordType record)) {
            throw span.invalid(Types.describe(type) + " has no fields, so none is named '" + name + "'");
        }
        int index = record.indexOf(name);
        if (index < 0) {
            throw span.invalid("there is no field '" + name + "'" + Suggestions.hint(name, record.names()));
        }
        return index;
    }
}
