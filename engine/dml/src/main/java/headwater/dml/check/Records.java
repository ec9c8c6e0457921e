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
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a record from the values that some of its fields are given, and the defaults of the rest. */
final class Records {
    private Records() {}

    /** A value of a field's type, and where it was written. */
    record Given(Term value, Span span) {}

    /** The value of a field, if it is given one. */
    interface Values {
        @Nullable
        Given of(Field field, FieldsSoFar around);
    }

    /**
     * @param rule what messages call the record, if it is an output
     * @param outer the record that this one is built as a part of
     */
    static Term build(RecordType type, @Nullable String rule, Span span, @Nullable FieldsSoFar outer, Values values) {
        FieldsSoFar earlier = new FieldsSoFar(type, outer);
        if (type.isUnion()) {
            return union(type, span, field -> values.of(field, earlier));
        }
        boolean defaultsReadFields = FieldsSoFar.areRead(type);
        List<Step> steps = new ArrayList<>();
        List<Term.FieldValue> fields = new ArrayList<>();
        for (int index = 0; index < type.fields().size(); index++) {
            Field field = type.field(index);
            if (field.computation() == null) {
                String path = rule == null ? null : rule + "." + field.name();
                Given given = values.of(field, earlier);
                Term value = given == null ? ungiven(field, path, span, earlier) : withDefault(given, field, earlier);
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

    private static Term withDefault(Given given, Field field, FieldsSoFar earlier) {
        if (!(field.defaultValue() instanceof CheckedFormula formula)) {
            return given.value();
        }
        Term fallback = formula.term(earlier);
        if (fallback == null) {
            fallback = Terms.error(field.type(), Terms.text(needsOuterRecord(field)), given.span());
        }
        return Terms.firstDefined(field.type(), List.of(given.value(), fallback));
    }

    private static String needsOuterRecord(Field field) {
        return "the default of '" + field.name()
                + "' uses the record around its own, which is not known here; give it a value";
    }

    private static Term ungiven(Field field, @Nullable String path, Span span, FieldsSoFar earlier) {
        if (field.defaultValue() instanceof CheckedFormula formula) {
            Term value = formula.term(earlier);
            if (value == null) {
                throw span.invalid(needsOuterRecord(field));
            }
            return value;
        }
        if (field.mayReadAsNull()) {
            return new Term.Null(field.type());
        }
        String name = path == null ? field.name() : path;
        if (field.type() instanceof RecordType record && !record.isUnion()) {
            return build(record, name, span, earlier, (inner, around) -> null);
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
