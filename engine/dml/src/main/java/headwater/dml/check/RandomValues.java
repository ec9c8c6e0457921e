package headwater.dml.check;

import headwater.dml.codec.Codec;
import headwater.dml.function.Builtins;
import headwater.dml.text.Span;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import java.util.List;

/** Writes out {@code random_value()} for a type. */
final class RandomValues {
    private static final int LONGEST_TEXT = 8;
    private static final int YEAR_2000 = 36_524;
    private static final int DAYS = 10_000;

    private final Conversions conversions;
    private final Span span;

    RandomValues(Conversions conversions, Span span) {
        this.conversions = conversions;
        this.span = span;
    }

    Term of(Type type) {
        if (Codec.of(type).hasFormulas()) {
            throw span.unsupported("a random value of a type that has conditions or computed sizes");
        }
        if (type instanceof RecordType record) {
            return Records.build(
                    record, null, span, null, (field, around) -> new Records.Given(of(field.type()), span));
        }
        if (type instanceof VectorType vector) {
            return vector(vector);
        }
        if (type instanceof StringType string) {
            Term unique = new Term.Apply(
                    StringType.ANY, Builtins.overloads("unique_identifier").get(0), List.of(), span);
            Term length = Terms.integer(Math.min(
                    LONGEST_TEXT, string.maximumLength() / string.encoding().unit()));
            return cast(
                    new Term.Apply(
                            StringType.ANY, Builtins.overloads("string_prefix").get(0), List.of(unique, length), span),
                    type);
        }
        if (type instanceof MomentType) {
            return cast(Terms.operator("add", span, below(DAYS), Terms.integer(YEAR_2000)), type);
        }
        // Each try has fewer digits, until one fits.
        Term number = SpecialForms.allocate(type, Codec.Fill.ZEROS, span);
        for (long bound = 10; bound <= 100_000; bound *= 10) {
            number = new Term.Attempt(type, cast(below(bound), type), number);
        }
        return number;
    }

    private Term vector(VectorType type) {
        int length = type.extent().isFixed() ? type.extent().size() : 1;
        Variable vector = Terms.temporary(type);
        Term isShort = Terms.operator(
                "less", span, Terms.operator("vectorLength", span, vector.read()), Terms.integer(length));
        Step fill = new Step.Repeat(isShort, List.of(new Step.Append(vector, of(type.element()), span)), span);
        return new Term.Block(List.of(new Step.Assign(vector, Terms.emptyVector(type)), fill), vector.read());
    }

    private Term below(long bound) {
        return new Term.Apply(
                IntegerType.LONG, Builtins.overloads("random").get(0), List.of(Terms.integer(bound)), span);
    }

    private Term cast(Term value, Type type) {
        return conversions.convert(value, new Target(type, true), span);
    }
}
