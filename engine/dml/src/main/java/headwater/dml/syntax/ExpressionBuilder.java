package headwater.dml.syntax;

import headwater.dml.grammar.DmlLexer;
import headwater.dml.grammar.DmlParser.ArgumentContext;
import headwater.dml.grammar.DmlParser.BinaryOperatorContext;
import headwater.dml.grammar.DmlParser.BlockExpressionContext;
import headwater.dml.grammar.DmlParser.CaseLabelContext;
import headwater.dml.grammar.DmlParser.CastContext;
import headwater.dml.grammar.DmlParser.ExpressionContext;
import headwater.dml.grammar.DmlParser.FieldSuffixContext;
import headwater.dml.grammar.DmlParser.ForExpressionContext;
import headwater.dml.grammar.DmlParser.IfExpressionContext;
import headwater.dml.grammar.DmlParser.IndexSuffixContext;
import headwater.dml.grammar.DmlParser.KeyLiteralContext;
import headwater.dml.grammar.DmlParser.NamedCastContext;
import headwater.dml.grammar.DmlParser.NegationContext;
import headwater.dml.grammar.DmlParser.NullLiteralContext;
import headwater.dml.grammar.DmlParser.NumberLiteralContext;
import headwater.dml.grammar.DmlParser.OperandContext;
import headwater.dml.grammar.DmlParser.ParenthesisedContext;
import headwater.dml.grammar.DmlParser.PrimaryContext;
import headwater.dml.grammar.DmlParser.RecordLiteralContext;
import headwater.dml.grammar.DmlParser.ReferenceContext;
import headwater.dml.grammar.DmlParser.ReferencePrimaryContext;
import headwater.dml.grammar.DmlParser.SignlessContext;
import headwater.dml.grammar.DmlParser.StringLiteralContext;
import headwater.dml.grammar.DmlParser.SuffixContext;
import headwater.dml.grammar.DmlParser.SuffixedContext;
import headwater.dml.grammar.DmlParser.SwitchExpressionContext;
import headwater.dml.grammar.DmlParser.UnaryContext;
import headwater.dml.grammar.DmlParser.VectorLiteralContext;
import headwater.dml.grammar.DmlParser.WildcardSuffixContext;
import headwater.dml.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds expressions from the parser's tree. */
final class ExpressionBuilder {
    private final TreeBuilder tree;

    ExpressionBuilder(TreeBuilder tree) {
        this.tree = tree;
    }

    @Nullable
    Expression optional(@Nullable ExpressionContext context) {
        return context == null ? null : expression(context);
    }

    List<Expression> list(List<ExpressionContext> contexts) {
        List<Expression> expressions = new ArrayList<>();
        for (ExpressionContext context : contexts) {
            expressions.add(expression(context));
        }
        return expressions;
    }

    Expression expression(ExpressionContext context) {
        Chain plain = new Chain(context, name -> false);
        Expression chain = plain.isAmbiguous()
                ? new Expression.Ambiguous(tree.span(context.start), isType -> new Chain(context, isType).group(0))
                : plain.group(0);
        List<ExpressionContext> branches = context.expression();
        if (branches.isEmpty()) {
            return chain;
        }
        return new Expression.Conditional(
                tree.span(context.start), chain, expression(branches.get(0)), expression(branches.get(1)));
    }

    /** Groups a flat list of operands by precedence. */
    private final class Chain {
        private final List<OperandContext> operands;
        private final List<BinaryOperatorContext> operators;
        private final Predicate<Expression.Name> isType;
        private int next;

        Chain(ExpressionContext context, Predicate<Expression.Name> isType) {
            this.isType = isType;
            operands = context.operand();
            operators = context.binaryOperator();
        }

        Expression group(int loosest) {
            OperandContext first = operands.get(next);
            Expression left = operand();
            if (first.getChildCount() > 1) {
                // Unlike '!', 'not' takes a whole comparison.
                left = extend(left, Math.max(loosest, Operator.EQUAL.precedence));
                for (TerminalNode not : first.NOT()) {
                    left = new Expression.Unary(tree.span(not.getSymbol()), '!', left);
                }
            }
            return extend(left, loosest);
        }

        boolean isAmbiguous() {
            for (int index = 0; index < operators.size(); index++) {
                if (nameBeforeSign(index) != null) {
                    return true;
                }
            }
            return false;
        }

        /** The next operand, together with those after it that are only the signed value of a cast. */
        private Expression operand() {
            UnaryContext written = operands.get(next).unary();
            Expression.Name name = nameBeforeSign(next);
            if (name == null || !isType.test(name)) {
                return unary(written, null);
            }
            Token sign = operators.get(next++).start;
            Expression signed =
                    new Expression.Unary(tree.span(sign), sign.getText().charAt(0), operand());
            TypeSyntax type = new TypeSyntax.Simple(name.span(), List.of(), name.name(), List.of());
            return unary(written, new Expression.Cast(name.span(), type, signed));
        }

        /** The name, if the operand ends in one that stands alone in parentheses, and a plus or minus follows. */
        private Expression.@Nullable Name nameBeforeSign(int index) {
            int operator = index < operators.size() ? operators.get(index).start.getType() : 0;
            if ((operator != DmlLexer.PLUS && operator != DmlLexer.MINUS)
                    || !operands.get(index + 1).NOT().isEmpty()) {
                return null;
            }
            ParseTree last = operands.get(index);
            while (last.getChildCount() > 0 && !(last instanceof PrimaryContext || last instanceof ExpressionContext)) {
                last = last.getChild(last.getChildCount() - 1);
            }
            return last instanceof ParenthesisedContext inner
                            && inner.expression().start.equals(inner.expression().stop)
                            && expression(inner.expression()) instanceof Expression.Name name
                    ? name
                    : null;
        }

        private Expression extend(Expression first, int loosest) {
            Expression left = first;
            while (next < operators.size()) {
                Operator operator = Operator.of(operators.get(next));
                if (operator.precedence < loosest) {
                    break;
                }
                Span span = tree.span(operators.get(next++));
                left = new Expression.Binary(span, operator, left, group(operator.precedence + 1));
            }
            return left;
        }
    }

    /** @param innermost what stands in for the value that all the signs and casts apply to, if anything does */
    private Expression unary(UnaryContext context, @Nullable Expression innermost) {
        return context.sign == null
                ? signless(context.signless(), innermost)
                : prefixed(context.sign, context.unary(), innermost);
    }

    private Expression prefixed(Token operator, UnaryContext operand, @Nullable Expression innermost) {
        return new Expression.Unary(tree.span(operator), operator.getText().charAt(0), unary(operand, innermost));
    }

    private Expression signless(SignlessContext context, @Nullable Expression innermost) {
        if (context instanceof SuffixedContext suffixed) {
            return innermost != null ? innermost : suffixed(primary(suffixed.primary()), suffixed.suffix());
        }
        Span span = tree.span(context.start);
        if (context instanceof CastContext cast) {
            return new Expression.Cast(span, tree.types.builtin(cast.builtinType()), unary(cast.unary(), innermost));
        }
        if (context instanceof IfExpressionContext choice) {
            return new Expression.Conditional(
                    span,
                    expression(choice.expression(0)),
                    expression(choice.expression(1)),
                    optional(choice.expression(2)));
        }
        if (context instanceof NegationContext negation) {
            return prefixed(negation.operator, negation.unary(), innermost);
        }
        if (context instanceof NamedCastContext cast) {
            return new Expression.Cast(span, tree.types.castType(cast), signless(cast.signless(), innermost));
        }
        if (context instanceof ForExpressionContext loop) {
            return new Expression.Comprehension(span, tree.loop(loop.loop()), expression(loop.expression()));
        }
        SwitchExpressionContext choice = (SwitchExpressionContext) context;
        List<Expression> values = list(choice.expression());
        List<Statement.Case<Expression>> cases = new ArrayList<>();
        for (CaseLabelContext label : choice.caseLabel()) {
            cases.add(new Statement.Case<>(list(label.expression()), values.get(cases.size() + 1)));
        }
        return new Expression.Switch(span, values.get(0), cases);
    }

    Expression suffixed(Expression operand, List<SuffixContext> suffixes) {
        Expression result = operand;
        for (SuffixContext suffix : suffixes) {
            if (suffix instanceof FieldSuffixContext field) {
                result = new Expression.Member(
                        tree.span(field.word()), result, field.word().start.getText());
            } else if (suffix instanceof WildcardSuffixContext wildcard) {
                result = new Expression.Wildcard(tree.span(wildcard), result, optional(wildcard.expression()));
            } else {
                result = new Expression.Index(
                        tree.span(suffix), result, expression(((IndexSuffixContext) suffix).expression()));
            }
        }
        return result;
    }

    private Expression primary(PrimaryContext context) {
        Span span = tree.span(context.start);
        if (context instanceof ReferencePrimaryContext reference) {
            return reference(reference.reference());
        }
        if (context instanceof StringLiteralContext string) {
            return string(string);
        }
        if (context instanceof NumberLiteralContext) {
            return new Expression.NumberLiteral(span);
        }
        if (context instanceof ParenthesisedContext inner) {
            return expression(inner.expression());
        }
        if (context instanceof NullLiteralContext literal) {
            return new Expression.NullLiteral(span, optional(literal.expression()));
        }
        if (context instanceof VectorLiteralContext vector) {
            return new Expression.VectorLiteral(span, list(vector.expression()));
        }
        if (context instanceof RecordLiteralContext record) {
            return new Expression.RecordLiteral(span, tree.words(record.name()), list(record.expression()));
        }
        if (context instanceof KeyLiteralContext key) {
            return new Expression.KeyLiteral(span, tree.keyParts(key.key().keyFields()));
        }
        if (context instanceof BlockExpressionContext block) {
            return new Expression.BlockValue(span, tree.statements(block.body().statement()));
        }
        return new Expression.Name(span, span.text());
    }

    private Expression string(StringLiteralContext string) {
        StringBuilder value = new StringBuilder();
        for (TerminalNode piece : string.STRING()) {
            value.append(StringEscapes.value(piece.getText()));
        }
        String charset = switch (string.start.getText().charAt(0)) {
            case 'A' -> "ascii";
            case 'E' -> "ebcdic";
            case 'U' -> "unicode";
            default -> null;
        };
        return new Expression.StringLiteral(tree.span(string), value.toString(), charset);
    }

    Expression reference(ReferenceContext reference) {
        Word name = tree.word(reference.start);
        if (reference.call == null) {
            return new Expression.Name(name.span(), name.text());
        }
        List<Expression.Argument> arguments = new ArrayList<>();
        for (ArgumentContext argument : reference.argument()) {
            arguments.add(argument(argument));
        }
        return new Expression.Call(name.span(), name.text(), arguments);
    }

    Expression.Argument argument(ArgumentContext argument) {
        Expression value = argument.expression() != null
                ? expression(argument.expression())
                : tree.types.operand(argument.builtinType()).expression();
        return new Expression.Argument(argument.name() == null ? null : tree.word(argument.name()), value);
    }
}
