package headwater.dml.syntax;

import headwater.dml.text.Span;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An expression as written. Its span is the word that a message should point at. */
public sealed interface Expression {
    Span span();

    /** Its text is that of its span. */
    record NumberLiteral(Span span) implements Expression {}

    /**
     * One or more adjacent strings.
     *
     * @param value in the notation of {@link headwater.dml.type.Literals}
     * @param charset what its prefix names
     */
    record StringLiteral(Span span, String value, @Nullable String charset) implements Expression {}

    /** {@code NULL}, or in a field's declaration {@code NULL(marker)}. */
    record NullLiteral(Span span, @Nullable Expression marker) implements Expression {}

    /** A variable, a field, a type or {@code this_record}. */
    record Name(Span span, String name) implements Expression {}

    /**
     * Holds something like {@code (name) - 1}, which is a cast if the name is a type's and else a subtraction.
     *
     * @param reading gives the expression, when told which names are those of types
     */
    record Ambiguous(Span span, Function<Predicate<Name>, Expression> reading) implements Expression {}

    /** {@code record.name}. */
    record Member(Span span, Expression record, String name) implements Expression {}

    /** {@code record.*} or {@code record.(*, filter)}. */
    record Wildcard(Span span, Expression record, @Nullable Expression filter) implements Expression {}

    /** {@code vector[index]}. */
    record Index(Span span, Expression vector, Expression index) implements Expression {}

    /** {@code name(arguments)}. */
    record Call(Span span, String name, List<Argument> arguments) implements Expression {}

    /** An argument of a call or of a type, which may be named. */
    record Argument(@Nullable Word name, Expression value) {}

    /** A type where an argument can stand. */
    record TypeOperand(Span span, TypeSyntax type) implements Expression {}

    /** One of {@code - + ! ~}; {@code not} is {@code !}. */
    record Unary(Span span, char operator, Expression operand) implements Expression {}

    /** Its span is the operator. */
    record Binary(Span span, Operator operator, Expression left, Expression right) implements Expression {}

    /** {@code (type) operand}. */
    record Cast(Span span, TypeSyntax type, Expression operand) implements Expression {}

    /** {@code if} or {@code ?:}. */
    record Conditional(
            Span span,
            Expression condition,
            Expression then,
            @Nullable Expression otherwise) implements Expression {}

    /** {@code for (...) : element}. */
    record Comprehension(Span span, Statement.Loop loop, Expression element) implements Expression {}

    /** {@code switch (subject) case ... end}. */
    record Switch(Span span, Expression subject, List<Statement.Case<Expression>> cases) implements Expression {}

    /** {@code [vector a, b]}. */
    record VectorLiteral(Span span, List<Expression> elements) implements Expression {}

    /** {@code [record a 1 b 2]} or {@code [union a 1]}. */
    record RecordLiteral(Span span, List<Word> names, List<Expression> values) implements Expression {}

    /** A key in braces. */
    record KeyLiteral(Span span, List<KeyPart> parts) implements Expression {}

    /** {@code begin ... result :: value; end}. */
    record BlockValue(Span span, List<Statement> statements) implements Expression {}
}
