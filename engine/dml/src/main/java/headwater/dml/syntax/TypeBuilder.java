package headwater.dml.syntax;

import headwater.dml.grammar.DmlParser.BuiltinTypeContext;
import headwater.dml.grammar.DmlParser.CastDimensionContext;
import headwater.dml.grammar.DmlParser.ConditionalFieldContext;
import headwater.dml.grammar.DmlParser.DeclaratorContext;
import headwater.dml.grammar.DmlParser.DimensionContext;
import headwater.dml.grammar.DmlParser.ExpressionContext;
import headwater.dml.grammar.DmlParser.FieldContext;
import headwater.dml.grammar.DmlParser.FieldGroupContext;
import headwater.dml.grammar.DmlParser.NamedCastContext;
import headwater.dml.grammar.DmlParser.NamedTypeContext;
import headwater.dml.grammar.DmlParser.PlainFieldContext;
import headwater.dml.grammar.DmlParser.TypeArgumentsContext;
import headwater.dml.grammar.DmlParser.TypeContext;
import headwater.dml.grammar.DmlParser.TypeOptionContext;
import headwater.dml.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds types from the parser's tree. */
final class TypeBuilder {
    private final TreeBuilder tree;

    TypeBuilder(TreeBuilder tree) {
        this.tree = tree;
    }

    TypeSyntax type(TypeContext type) {
        NamedTypeContext named = type.namedType();
        if (named == null) {
            return builtin(type.builtinType());
        }
        List<TypeSyntax.Parentheses> parentheses =
                named.typeArguments() == null ? List.of() : List.of(parentheses(named.typeArguments()));
        return repeated(
                new TypeSyntax.Simple(
                        tree.span(named.name()), List.of(), named.name().getText(), parentheses),
                named.dimension());
    }

    TypeSyntax castType(NamedCastContext cast) {
        TypeSyntax type = new TypeSyntax.Simple(
                tree.span(cast.name()), List.of(), cast.name().getText(), List.of());
        List<CastDimensionContext> dimensions = cast.castDimension();
        for (int index = dimensions.size() - 1; index >= 0; index--) {
            CastDimensionContext dimension = dimensions.get(index);
            TypeSyntax.Written length = null;
            if (dimension.INTEGER() != null) {
                Span number = tree.span(dimension.INTEGER().getSymbol());
                length = new TypeSyntax.Written(new Expression.NumberLiteral(number), number);
            } else if (dimension.builtinType() != null) {
                length = operand(dimension.builtinType());
            }
            type = new TypeSyntax.Repeated(tree.span(dimension), type, length, false);
        }
        return type;
    }

    TypeSyntax builtin(BuiltinTypeContext type) {
        List<Word> prefixes = new ArrayList<>();
        for (TerminalNode prefix : type.PREFIX()) {
            prefixes.add(tree.word(prefix.getSymbol()));
        }
        if (type.group != null) {
            boolean isUnion = type.group.getText().equals("union");
            return repeated(
                    new TypeSyntax.Fields(tree.span(type.group), prefixes, isUnion, items(type.field())),
                    type.dimension());
        }
        List<TypeSyntax.Parentheses> parentheses = new ArrayList<>();
        for (TypeArgumentsContext arguments : type.typeArguments()) {
            parentheses.add(parentheses(arguments));
        }
        Word word = tree.word(type.TYPE_WORD().getSymbol());
        return repeated(new TypeSyntax.Simple(word.span(), prefixes, word.text(), parentheses), type.dimension());
    }

    TypeSyntax.Written operand(BuiltinTypeContext type) {
        return new TypeSyntax.Written(
                new Expression.TypeOperand(tree.span(type.start), builtin(type)), tree.span(type));
    }

    private TypeSyntax.Parentheses parentheses(TypeArgumentsContext arguments) {
        Expression.Argument size = tree.expressions.argument(arguments.size);
        if (size.name() != null) {
            throw size.name().span().invalid("expected a size, a delimiter or a format before the options");
        }
        Word scale = null;
        if (arguments.FRACTION() != null) {
            Word fraction = tree.word(arguments.FRACTION().getSymbol());
            scale = new Word(fraction.text().substring(1), fraction.span());
        } else if (arguments.INTEGER() != null) {
            scale = tree.word(arguments.INTEGER().getSymbol());
        }
        List<Expression.Argument> options = new ArrayList<>();
        for (TypeOptionContext option : arguments.typeOption()) {
            options.add(
                    option.argument() != null
                            ? tree.expressions.argument(option.argument())
                            : new Expression.Argument(null, new Expression.Name(tree.span(option), option.getText())));
        }
        return new TypeSyntax.Parentheses(
                tree.span(arguments), new TypeSyntax.Written(size.value(), tree.span(arguments.size)), scale, options);
    }

    /** The first dimension is the outermost, as indexes are written. */
    TypeSyntax repeated(TypeSyntax element, List<DimensionContext> dimensions) {
        TypeSyntax type = element;
        for (int index = dimensions.size() - 1; index >= 0; index--) {
            DimensionContext dimension = dimensions.get(index);
            TypeSyntax.Written length = dimension.builtinType() != null
                    ? operand(dimension.builtinType())
                    : optional(dimension.expression());
            type = new TypeSyntax.Repeated(tree.span(dimension), type, length, dimension.terminator != null);
        }
        return type;
    }

    private TypeSyntax.@Nullable Written optional(@Nullable ExpressionContext expression) {
        return expression == null ? null : written(expression);
    }

    private TypeSyntax.Written written(ExpressionContext expression) {
        return new TypeSyntax.Written(tree.expressions.expression(expression), tree.span(expression));
    }

    private List<TypeSyntax.Item> items(List<FieldContext> fields) {
        List<TypeSyntax.Item> items = new ArrayList<>();
        for (FieldContext field : fields) {
            if (field.exception != null) {
                continue;
            }
            if (field instanceof PlainFieldContext plain) {
                TypeSyntax type = type(plain.type());
                for (DeclaratorContext one : plain.declarator()) {
                    items.add(new TypeSyntax.FieldItem(
                            tree.word(one.name()),
                            repeated(type, one.dimension()),
                            one.computed != null,
                            optional(one.expression())));
                }
            } else if (field instanceof ConditionalFieldContext conditional) {
                List<FieldContext> branches = conditional.field();
                items.add(new TypeSyntax.ConditionalItem(
                        written(conditional.expression()),
                        items(branches.subList(0, 1)),
                        items(branches.subList(1, branches.size()))));
            } else if (field instanceof FieldGroupContext group) {
                items.addAll(items(group.field()));
            }
        }
        return items;
    }
}
