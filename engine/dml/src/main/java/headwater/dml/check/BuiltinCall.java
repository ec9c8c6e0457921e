package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.function.Builtins;
import headwater.dml.function.CallState;
import headwater.dml.function.Context;
import headwater.dml.function.KeyOrder;
import headwater.dml.host.Host;
import headwater.dml.syntax.Expression;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.MomentType;
import headwater.dml.type.NullType;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Term;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import headwater.dml.value.ViewRegister;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Types one call of a built-in from its Java signature, as {@link Builtin} describes. */
final class BuiltinCall {
    private final Checker checker;
    private final Expression.Call call;
    private final Scope scope;
    private final Span span;

    /** What the vectors and the single elements among the arguments have in common. */
    private Type element = NullType.NULL;

    BuiltinCall(Checker checker, Expression.Call call, Scope scope) {
        this.checker = checker;
        this.call = call;
        this.scope = scope;
        span = call.span();
    }

    Term check(List<Method> overloads) {
        int fewest = Integer.MAX_VALUE;
        int most = 0;
        List<Method> fitting = new ArrayList<>();
        for (Method method : overloads) {
            int count = Builtins.written(method).size();
            fewest = Math.min(fewest, count);
            most = Math.max(most, count);
            if (count == call.arguments().size()) {
                fitting.add(method);
            }
        }
        CallChecker.requireCount(call, fewest, most);
        List<Parameter> parameters = Builtins.written(fitting.get(0));
        List<String> names = new ArrayList<>();
        for (Parameter parameter : parameters) {
            names.add(Builtins.snakeCase(parameter.getName()));
        }
        List<Expression> expressions = CallChecker.inOrder(call, names);
        List<Term> values = values(expressions, parameters);
        return apply(choose(fitting, values), values, expressions);
    }

    private List<Term> values(List<Expression> expressions, List<Parameter> parameters) {
        List<Term> values = new ArrayList<>();
        for (Expression expression : expressions) {
            Class<?> type = parameters.get(values.size()).getType();
            Term value;
            if (type == KeyOrder.class) {
                value = Terms.helper(new KeyOrder(key(expression)));
            } else if (type == Register.class && !Types.isScalar(element)) {
                value = checker.expressions.coerce(expression, scope, Target.of(element));
            } else {
                value = checker.expressions.infer(expression, scope);
            }
            if (type == Register.class) {
                element = CommonTypes.of(element, value.type(), expression.span());
            } else if (type == VectorRegister.class && value.type() != NullType.NULL) {
                element = CommonTypes.of(
                        element, ExpressionChecker.elementType(value, expression.span()), expression.span());
            }
            values.add(value);
        }
        return values;
    }

    private Key key(Expression expression) {
        if (!(expression instanceof Expression.KeyLiteral literal)) {
            throw expression.span().invalid("expected a key, such as {id; day descending}");
        }
        Key key = Keys.resolve(literal.parts(), element, checker.observer);
        for (KeyField field : key.fields()) {
            if (field.match() != KeyField.Match.EXACT) {
                throw literal.span().invalid("'" + field + "': only the key of a lookup can match in that way");
            }
        }
        return key;
    }

    /** Overloads of one length differ in their kind of number, and the widest kind among the arguments decides. */
    private Method choose(List<Method> fitting, List<Term> values) {
        Type kind = IntegerType.LONG;
        for (Term value : values) {
            kind = CommonTypes.number(
                    kind, value.type() instanceof VectorType vector ? vector.element() : value.type());
        }
        Class<?> wanted = kind instanceof RealType
                ? double.class
                : kind instanceof DecimalType ? DecimalRegister.class : long.class;
        for (Method method : fitting) {
            if (method.getReturnType() == wanted) {
                return method;
            }
        }
        return fitting.get(0);
    }

    private Term apply(Method method, List<Term> values, List<Expression> expressions) {
        List<Term> arguments = new ArrayList<>();
        int next = 0;
        for (Parameter parameter : method.getParameters()) {
            Class<?> type = parameter.getType();
            if (type == Context.class || CallState.class.isAssignableFrom(type)) {
                arguments.add(new Term.State(
                        type,
                        type == Context.class
                                && Builtins.declaration(call.name()).stateful()));
            } else if (type == Host.class) {
                arguments.add(Terms.helper(checker.host));
            } else if (type == Type.class) {
                arguments.add(Terms.helper(arguments.get(arguments.size() - 1).type()));
            } else if (!Builtins.isResult(parameter)) {
                arguments.add(convert(
                        values.get(next), parameter, expressions.get(next++).span()));
            }
        }
        return new Term.Apply(resultType(method.getReturnType(), arguments), method, arguments, span);
    }

    private Term convert(Term value, Parameter parameter, Span where) {
        Conversions conversions = checker.conversions;
        Class<?> type = parameter.getType();
        if (type == TextRegister.class) {
            return conversions.text(value, where);
        }
        if (type == long.class) {
            return conversions.integer(value, where);
        }
        if (type == double.class) {
            return conversions.real(value, where);
        }
        if (type == DecimalRegister.class) {
            return conversions.decimal(value, where);
        }
        if (type == MomentRegister.class) {
            return conversions.moment(value, where);
        }
        if (type == ViewRegister.class) {
            return conversions.bytes(value, where);
        }
        if (type == VectorRegister.class) {
            String takes = Builtins.declaration(call.name()).takes();
            return conversions.convert(
                    value, takes.isEmpty() ? VectorType.of(wantedElement()) : declared(takes), where);
        }
        return type == Register.class ? conversions.convert(value, element, where) : value;
    }

    private Type resultType(Class<?> returned, List<Term> arguments) {
        if (returned == long.class || returned == boolean.class || returned == IntegerRegister.class) {
            return IntegerType.LONG;
        }
        if (returned == double.class || returned == RealRegister.class) {
            return RealType.DOUBLE;
        }
        if (returned == TextRegister.class || returned == DecimalRegister.class) {
            return returned == TextRegister.class ? StringType.ANY : DecimalType.ANY;
        }
        return switch (Builtins.declaration(call.name()).gives()) {
            case JAVA_TYPE -> declared(Builtins.declaration(call.name()).type());
            case BYTES -> StringType.ANY_BYTES;
            case DATE -> MomentType.DATE;
            case DATETIME -> MomentType.DATETIME;
            case ZONED_DATETIME -> MomentType.ZONED;
            case DATETIME_LIKE_ARGUMENT ->
                ((MomentType) arguments.get(0).type()).format().hasZone() ? MomentType.ZONED : MomentType.DATETIME;
            case STRINGS -> VectorType.of(StringType.ANY);
            case INTEGERS -> VectorType.of(IntegerType.LONG);
            case VECTOR -> VectorType.of(element);
            case ELEMENT, NUMBER, FRACTION, REAL -> wantedElement();
            case DATE_PARTS -> integers("year", "month", "day");
            case DATETIME_PARTS -> integers("year", "month", "day", "hour", "minute", "second", "microsecond");
            case DURATION_PARTS -> integers("days", "hours", "minutes", "seconds", "microseconds");
            case NEVER -> NullType.NULL;
        };
    }

    private static Type declared(String type) {
        return requireNonNull(new Checker(Host.NONE, Source.of(type)).format());
    }

    private Type wantedElement() {
        return switch (Builtins.declaration(call.name()).gives()) {
            case NUMBER -> CommonTypes.number(element, IntegerType.LONG);
            case FRACTION -> CommonTypes.number(element, DecimalType.ANY);
            case REAL -> RealType.DOUBLE;
            default -> element;
        };
    }

    private static Type integers(String... names) {
        List<Field> fields = new ArrayList<>();
        for (String name : names) {
            fields.add(Field.of(name, IntegerType.LONG));
        }
        return new RecordType(fields, false);
    }
}
