package headwater.dml.check;

import headwater.dml.codec.Codec;
import headwater.dml.compile.Methods;
import headwater.dml.function.Casts;
import headwater.dml.function.ControlFunctions;
import headwater.dml.function.Operators;
import headwater.dml.text.Span;
import headwater.dml.type.Encoding;
import headwater.dml.type.IntegerType;
import headwater.dml.type.NullType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import headwater.dml.value.Decimals;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Makes terms, working out at once what depends only on constants. */
final class Terms {
    static final Term NULL = new Term.Null(NullType.NULL);

    private Terms() {}

    static Term integer(long value) {
        return new Term.Constant(IntegerType.LONG, new IntegerRegister().set(value));
    }

    static Term flag(boolean value) {
        return integer(value ? 1 : 0);
    }

    static Term text(String value) {
        return new Term.Constant(StringType.ANY, new TextRegister(Encoding.UTF_8).set(value));
    }

    static Term helper(Object value) {
        return new Term.Helper(value);
    }

    /** Parses a lazy value now, so that reading it never changes it. */
    static Term constant(Type type, Register value) {
        if (value instanceof LazyRegister lazy) {
            lazy.tryParse();
        }
        return value.isNull ? new Term.Null(type) : new Term.Constant(type, value);
    }

    static Variable temporary(Type type) {
        return new Variable("", type, Variable.Kind.LOCAL);
    }

    static Variable alias(Type type) {
        return new Variable("", type, Variable.Kind.ALIAS);
    }

    static Term retyped(Term term, Type type) {
        if (term.type() == type) {
            return term;
        }
        return term instanceof Term.Constant constant
                ? new Term.Constant(type, constant.value())
                : new Term.Retyped(type, Trees.withoutRetyping(term));
    }

    /** NULL, after evaluating the terms for their errors and effects. */
    static Term nullAfter(Type type, Term... terms) {
        List<Step> steps = new ArrayList<>();
        for (Term term : terms) {
            if (!(term instanceof Term.Null || term instanceof Term.Constant)) {
                steps.add(new Step.Evaluate(term));
            }
        }
        return steps.isEmpty() ? new Term.Null(type) : new Term.Block(steps, new Term.Null(type));
    }

    /** Raises an error with that message, in place of a value of the type. */
    static Term error(Type type, Term message, Span span) {
        return nullAfter(
                type,
                new Term.Apply(
                        NullType.NULL, Methods.named(ControlFunctions.class, "forceError"), List.of(message), span));
    }

    /** Whether reading it twice costs little and changes nothing. */
    static boolean isPath(Term term) {
        Term part = term;
        while (part instanceof Term.FieldRead || part instanceof Term.Retyped) {
            part = (Term) part.children().get(0);
        }
        return part instanceof Term.Read || part instanceof Term.Constant;
    }

    /** A term for the value that can be used many times, after the steps that this adds. */
    static Term once(Term value, List<Step> steps) {
        if (isPath(value)) {
            return value;
        }
        Variable alias = alias(value.type());
        steps.add(new Step.Bind(alias, value));
        return alias.read();
    }

    /** NULL if the subject is, and otherwise the value. */
    static Term unlessNull(Term subject, Term value) {
        return new Term.Choice(value.type(), new Term.IsNull(subject), new Term.Null(value.type()), value);
    }

    static Term firstDefined(Type type, List<Term> options) {
        Term result = new Term.Null(type);
        for (int index = options.size() - 1; index >= 0; index--) {
            Term option = options.get(index);
            result = result instanceof Term.Null
                            || option instanceof Term.Constant
                            || isNeverNull(option, Terms::isSureVariable)
                    ? option
                    : new Term.OrElse(type, option, result);
        }
        return result;
    }

    /** Whether the term only converts one that passes the test, with {@link Casts} and {@link Decimals}, which never give NULL. */
    static boolean isNeverNull(Term term, Predicate<Term> isSure) {
        if (term instanceof Term.Retyped retyped) {
            return isNeverNull(retyped.value(), isSure);
        }
        if (!(term instanceof Term.Apply apply)) {
            return isSure.test(term);
        }
        for (int index = 1; index < apply.arguments().size(); index++) {
            if (!(apply.arguments().get(index) instanceof Term.Constant
                    || apply.arguments().get(index) instanceof Term.Helper)) {
                return false;
            }
        }
        Class<?> owner = apply.method().getDeclaringClass();
        return (owner == Casts.class || owner == Decimals.class)
                && !apply.arguments().isEmpty()
                && isNeverNull(apply.arguments().get(0), isSure);
    }

    private static boolean isSureVariable(Term term) {
        return term instanceof Term.Read read && read.variable().isNeverNull();
    }

    static Term emptyVector(Type type) {
        return apply(type, Operators.class, "emptyVector", Span.NOWHERE);
    }

    static Term vector(VectorType type, List<Term> elements, Span span) {
        boolean isConstant = Types.isScalar(type.element());
        for (Term element : elements) {
            isConstant &= element instanceof Term.Constant;
        }
        if (isConstant) {
            VectorRegister constant = (VectorRegister) Codec.of(type).newRegister();
            for (Term element : elements) {
                constant.append(((Term.Constant) element).value());
            }
            return new Term.Constant(type, constant);
        }
        Variable vector = temporary(type);
        List<Step> steps = new ArrayList<>(List.of(new Step.Assign(vector, emptyVector(type))));
        for (Term element : elements) {
            steps.add(new Step.Append(vector, element, span));
        }
        return new Term.Block(steps, vector.read());
    }

    /** Steps that bind the alias to each element in turn and run the body. The vector must be a path. */
    static List<Step> forEach(Term vector, Variable element, List<Step> body, Span span) {
        Variable index = temporary(IntegerType.LONG);
        List<Step> pass = new ArrayList<>();
        pass.add(new Step.Bind(element, new Term.ElementRead(element.type(), vector, index.read(), span)));
        pass.addAll(body);
        pass.add(new Step.Assign(index, operator("add", span, index.read(), integer(1))));
        Term hasMore = operator("less", span, index.read(), operator("vectorLength", span, vector));
        return List.of(new Step.Assign(index, integer(0)), new Step.Repeat(hasMore, pass, span));
    }

    /** One of the {@link Operators} that give an integer. */
    static Term operator(String name, Span span, Term... arguments) {
        return apply(IntegerType.LONG, Operators.class, name, span, arguments);
    }

    static Term not(Term condition, Span span) {
        return operator("equal", span, condition, integer(0));
    }

    /** A call of a method that depends on nothing but its arguments. */
    static Term apply(Type type, Class<?> owner, String name, Span span, Term... arguments) {
        Term.Apply apply = new Term.Apply(type, Methods.named(owner, name), List.of(arguments), span);
        for (Term argument : arguments) {
            if (!(argument instanceof Term.Constant || argument instanceof Term.Helper)) {
                return apply;
            }
        }
        return Types.isScalar(type) ? fold(apply) : apply;
    }

    private static Term fold(Term.Apply apply) {
        Class<?>[] parameters = apply.method().getParameterTypes();
        Object[] values = new Object[parameters.length];
        int first = apply.takesResult() ? 1 : 0;
        if (apply.takesResult()) {
            values[0] = Codec.of(apply.type()).newRegister();
        }
        for (int index = first; index < values.length; index++) {
            values[index] = javaValue(apply.arguments().get(index - first), parameters[index]);
        }
        try {
            Object result = apply.method().invoke(null, values);
            if (result instanceof Double real) {
                return constant(apply.type(), new RealRegister().set(real));
            }
            if (result instanceof Register register) {
                return constant(apply.type(), register);
            }
            if (result == null) {
                return new Term.Null(apply.type());
            }
            long value = result instanceof Boolean truth ? (truth ? 1 : 0) : ((Number) result).longValue();
            return constant(apply.type(), new IntegerRegister(IntegerType.isUnsignedLong(apply.type())).set(value));
        } catch (InvocationTargetException | IllegalAccessException failure) {
            if (failure.getCause() instanceof DmlException) {
                // The error belongs to the run, and only if that gets here.
                return apply;
            }
            throw new IllegalStateException(failure);
        }
    }

    private static Object javaValue(Term argument, Class<?> parameter) {
        if (argument instanceof Term.Helper helper) {
            return helper.value();
        }
        Register value = ((Term.Constant) argument).value();
        if (parameter == int.class) {
            return (int) ((IntegerRegister) value).value;
        }
        if (parameter == long.class) {
            return ((IntegerRegister) value).value;
        }
        return parameter == double.class ? (Object) ((RealRegister) value).value : value;
    }
}
