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

    /** The rule is what messages call the record, if it is an output. */
    static Term build(RecordType type, @Nullable String rule, Span span, Function<Field, @Nullable Given> values) {
        if (type.isUnion()) {
            return union(type, span, values);
        }
        List<Term.FieldValue> fields = new ArrayList<>();
        for (int index = 0; index < type.fields().size(); index++) {
            Field field = type.field(index);
            if (field.computation() == null) {
                String path = rule == null ? null : rule + "." + field.name();
                Given given = values.apply(field);
                Term value = given == null ? ungiven(field, path, span) : withDefault(given.value(), field);
                fields.add(new Term.FieldValue(index, value, path, given == null ? span : given.span()));
            }
        }
        return new Term.Build(type, fields);
    }

    private static Term withDefault(Term value, Field field) {
        return field.defaultValue() instanceof CheckedFormula formula
                ? Terms.firstDefined(field.type(), List.of(value, formula.term()))
                : value;
    }

    private static Term ungiven(Field field, @Nullable String path, Span span) {
        if (field.defaultValue() != null || field.mayReadAsNull()) {
            return withDefault(new Term.Null(field.type()), field);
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
                members.add(Terms.apply(
                        type,
                        Operators.class,
                        "union",
                        given.span(),
                        Terms.helper(Codec.of(type)),
                        Terms.integer(index),
                        given.value()));
            }
        }
        if (members.isEmpty()) {
            throw span.invalid("nothing gives a value to any member of the union");
        }
        return Terms.firstDefined(type, members);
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
