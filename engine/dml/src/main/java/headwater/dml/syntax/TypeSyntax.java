package headwater.dml.syntax;

import headwater.dml.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type as written. */
public sealed interface TypeSyntax {
    Span span();

    /** A type word with its prefixes and parentheses, or the name of a type. */
    record Simple(Span span, List<Word> prefixes, String name, List<Parentheses> parentheses) implements TypeSyntax {}

    /** {@code (size.scale, options)}. A bare prefix among the options is a name. */
    record Parentheses(Span span, Written size, @Nullable Word scale, List<Expression.Argument> options) {}

    /** An expression whose text a type keeps, so that it can be printed. */
    record Written(Expression expression, Span whole) {}

    /** A record or a union. */
    record Fields(Span span, List<Word> prefixes, boolean isUnion, List<Item> items) implements TypeSyntax {}

    /** {@code element[length]}, or with {@code isDelimited}, {@code element[delimiter == length]}. */
    record Repeated(Span span, TypeSyntax element, @Nullable Written length, boolean isDelimited)
            implements TypeSyntax {}

    /** What stands between {@code record} and {@code end}. */
    sealed interface Item {}

    /** The value is a default, a NULL or, if {@code isComputed}, the field's definition. */
    record FieldItem(
            Word name,
            TypeSyntax type,
            boolean isComputed,
            @Nullable Written value) implements Item {}

    /** {@code if (condition) then else otherwise}. */
    record ConditionalItem(Written condition, List<Item> then, List<Item> otherwise) implements Item {}
}
