package headwater.dml.check;

import headwater.dml.function.Operators;
import headwater.dml.syntax.Operator;
import headwater.dml.text.Span;
import headwater.dml.type.DecimalType;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.NullType;
import headwater.dml.type.RealType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Term;
import headwater.dml.value.Decimals;

/** Types the operators. */
final class Operations {
    private final Conversions conversions;

    Operations(Conversions conversions) {
        this.conversions = conversions;
    }

    Term unary(char operator, Term operand, Span span) {
        if (operator == '!') {
            return Terms.not(conversions.condition(operand, span), span);
        }
        if (operator == '~') {
            return Terms.operator("complement", span, conversions.integer(requireNumber(operand, "~", span), span));
        }
        if (operand.type() == NullType.NULL) {
            return operand;
        }
        Type type = CommonTypes.number(
                requireNumber(operand, String.valueOf(operator), span).type(), operand.type());
        Term number = conversions.number(operand, type, span);
        return operator == '+' ? number : arithmetic(type, "negate", span, number);
    }

    Term binary(Operator operator, Term left, Term right, Span span) {
        return switch (operator) {
            case AND, OR ->
                new Term.Logical(
                        operator == Operator.AND,
                        conversions.condition(left, span),
                        conversions.condition(right, span));
            case ADD -> add(left, right, span);
            case SUBTRACT -> subtract(left, right, span);
            case MULTIPLY -> arithmetic(operator, "multiply", left, right, span);
            case DIVIDE -> arithmetic(operator, "divide", left, right, span);
            case REMAINDER -> arithmetic(operator, "remainder", left, right, span);
            case SHIFT_LEFT -> bits(operator, "shiftLeft", left, right, span);
            case SHIFT_RIGHT -> bits(operator, "shiftRight", left, right, span);
            case BIT_AND -> bits(operator, "bitAnd", left, right, span);
            case BIT_XOR -> bits(operator, "bitXor", left, right, span);
            case BIT_OR -> bits(operator, "bitOr", left, right, span);
            case LESS -> compare("less", left, right, span);
            case LESS_OR_EQUAL -> compare("lessOrEqual", left, right, span);
            case GREATER -> compare("greater", left, right, span);
            case GREATER_OR_EQUAL -> compare("greaterOrEqual", left, right, span);
            case EQUAL -> compare("equal", left, right, span);
            case NOT_EQUAL -> compare("notEqual", left, right, span);
            case MEMBER -> member(left, right, span);
            case NOT_MEMBER -> Terms.not(member(left, right, span), span);
        };
    }

    private static Term requireNumber(Term operand, String symbol, Span span) {
        if (!Types.isScalar(operand.type()) || operand.type() instanceof MomentType) {
            throw span.invalid("'" + symbol + "' cannot be applied to " + Types.describe(operand.type()));
        }
        return operand;
    }

    private Term add(Term left, Term right, Span span) {
        if (left.type() instanceof StringType || right.type() instanceof StringType) {
            return concatenate(left, right, span);
        }
        if (left.type() instanceof MomentType || right.type() instanceof MomentType) {
            boolean dateFirst = left.type() instanceof MomentType;
            return addDays(dateFirst ? left : right, days(dateFirst ? right : left, "+", span), span);
        }
        return arithmetic(Operator.ADD, "add", left, right, span);
    }

    private Term subtract(Term left, Term right, Span span) {
        if (!(left.type() instanceof MomentType)) {
            return arithmetic(Operator.SUBTRACT, "subtract", left, right, span);
        }
        if (right.type() instanceof MomentType) {
            return Terms.operator("daysBetween", span, left, right);
        }
        return addDays(left, Terms.operator("negate", span, days(right, "-", span)), span);
    }

    private Term days(Term count, String symbol, Span span) {
        return conversions.integer(requireNumber(count, symbol, span), span);
    }

    private static Term addDays(Term moment, Term days, Span span) {
        MomentType type = (MomentType) moment.type();
        Type whole =
                type.format().hasZone() ? MomentType.ZONED : type.isDatetime() ? MomentType.DATETIME : MomentType.DATE;

        return Terms.apply(type.format().hasWholeDate() ? type : whole, Operators.class, "addDays", span, moment, days);
    }

    Term concatenate(Term left, Term right, Span span) {
        boolean areVoids = left.type() instanceof StringType one
                && one.isVoid()
                && right.type() instanceof StringType other
                && other.isVoid();
        StringType type = areVoids ? StringType.ANY_BYTES : StringType.ANY;
        Term first = conversions.text(left, type.encoding(), span);
        boolean isChain = first instanceof Term.Apply apply
                && apply.method().getDeclaringClass() == Operators.class
                && (apply.method().getName().equals("concatenate")
                        || apply.method().getName().equals("extend"));
        return Terms.apply(
                type,
                Operators.class,
                isChain ? "extend" : "concatenate",
                span,
                first,
                conversions.text(right, type.encoding(), span));
    }

    private Term arithmetic(Operator operator, String method, Term left, Term right, Span span) {
        requireNumber(left, operator.symbol(), span);
        requireNumber(right, operator.symbol(), span);
        if (left.type() == NullType.NULL || right.type() == NullType.NULL) {
            return Terms.nullAfter(NullType.NULL, left, right);
        }
        Type type = CommonTypes.number(left.type(), right.type());
        return arithmetic(
                type, method, span, conversions.number(left, type, span), conversions.number(right, type, span));
    }

    private static Term arithmetic(Type type, String method, Span span, Term... operands) {
        return Terms.apply(
                type,
                type instanceof DecimalType ? Decimals.class : Operators.class,
                type instanceof RealType ? method + "Reals" : method,
                span,
                operands);
    }

    private Term bits(Operator operator, String method, Term left, Term right, Span span) {
        return Terms.operator(
                method,
                span,
                conversions.integer(requireNumber(left, operator.symbol(), span), span),
                conversions.integer(requireNumber(right, operator.symbol(), span), span));
    }

    private Term compare(String test, Term left, Term right, Span span) {
        if (left.type() == NullType.NULL || right.type() == NullType.NULL) {
            return Terms.nullAfter(IntegerType.LONG, left, right);
        }
        Type type = CommonTypes.compared(left.type(), right.type(), span);
        Term first = comparable(left, type, span);
        Term second = comparable(right, type, span);
        if (type instanceof IntegerType) {
            return Terms.operator(test, span, first, second);
        }
        if (type instanceof MomentType) {
            return Terms.operator(
                    test, span, Terms.operator("instant", span, first), Terms.operator("instant", span, second));
        }
        String method =
                type instanceof RealType ? "compareReals" : type instanceof StringType ? "compareTexts" : "compareAny";
        Term order = type instanceof DecimalType
                ? Terms.apply(IntegerType.LONG, Decimals.class, "compare", span, first, second)
                : Terms.operator(method, span, first, second);
        return Terms.operator(test, span, order, Terms.integer(0));
    }

    /** Converts no further than comparing needs. */
    private Term comparable(Term term, Type type, Span span) {
        if (Types.isNumber(type)) {
            return conversions.number(term, type, span);
        }
        if (type instanceof MomentType && (term.type() instanceof MomentType || term.type() instanceof IntegerType)) {
            return conversions.moment(term, span);
        }
        return conversions.convert(term, type, span);
    }

    private Term member(Term value, Term vector, Span span) {
        if (!(vector.type() instanceof VectorType vectorType)) {
            if (vector.type() != NullType.NULL) {
                throw span.invalid("expected a vector after 'member' but found " + Types.describe(vector.type()));
            }
            return Terms.nullAfter(IntegerType.LONG, value, vector);
        }
        Type type = CommonTypes.compared(value.type(), vectorType.element(), span);
        return Terms.operator(
                "isMember",
                span,
                comparable(value, type, span),
                conversions.convert(vector, VectorType.of(type), span));
    }
}
