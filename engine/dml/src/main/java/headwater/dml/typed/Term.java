package headwater.dml.typed;

import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.NullType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.value.Register;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typed expression. Unless a term says otherwise, it is NULL as soon as one of its parts is. */
public sealed interface Term extends Node {
    Type type();

    @Override
    default List<? extends Node> children() {
        return List.of();
    }

    /** A scalar, or a vector of scalars, in a register that threads share and nobody changes. */
    record Constant(Type type, Register value) implements Term {}

    /** NULL. */
    record Null(Type type) implements Term {}

    /** An immutable Java object for a method, such as a codec. */
    record Helper(Object value) implements Term {
        @Override
        public Type type() {
            return NullType.NULL;
        }
    }

    /**
     * A mutable Java object for a method: the instance's context, or else one that is made for this place alone.
     *
     * @param isStateful whether the method's result depends on earlier calls, or it has an effect
     */
    record State(Class<?> kind, boolean isStateful) implements Term {
        @Override
        public Type type() {
            return NullType.NULL;
        }
    }

    /** A variable's value. */
    record Read(Variable variable) implements Term {
        @Override
        public Type type() {
            return variable.type();
        }
    }

    /** A field of a record. */
    record FieldRead(Term record, int index, Field field, Span span) implements Term {
        @Override
        public Type type() {
            return field.type();
        }

        @Override
        public List<Term> children() {
            return List.of(record);
        }
    }

    /** An element of a vector. */
    record ElementRead(Type type, Term vector, Term index, Span span) implements Term {
        @Override
        public List<Term> children() {
            return List.of(vector, index);
        }
    }

    /** The same register, as a type that holds its value in the same way. */
    record Retyped(Type type, Term value) implements Term {
        @Override
        public List<Term> children() {
            return List.of(value);
        }
    }

    /**
     * A call of a static Java method: an operator, a conversion or a built-in. If it has a parameter more than there are
     * arguments, the first is a register for its result. It returns null for NULL.
     */
    record Apply(Type type, Method method, List<Term> arguments, Span span) implements Term {
        public boolean takesResult() {
            return method.getParameterCount() > arguments.size();
        }

        @Override
        public List<Term> children() {
            return arguments;
        }
    }

    /** A call of a DML function, whose arguments may be NULL. */
    record Invoke(Type type, Procedure procedure, List<Term> arguments, Span span) implements Term {
        @Override
        public List<Term> children() {
            return arguments;
        }
    }

    /** Three-valued {@code &&} or {@code ||} of integers. */
    record Logical(boolean isAnd, Term left, Term right) implements Term {
        @Override
        public Type type() {
            return IntegerType.LONG;
        }

        @Override
        public List<Term> children() {
            return List.of(left, right);
        }
    }

    /** 1 or 0, never NULL. */
    record IsNull(Term value) implements Term {
        @Override
        public Type type() {
            return IntegerType.LONG;
        }

        @Override
        public List<Term> children() {
            return List.of(value);
        }
    }

    /** Evaluates one branch, chosen by an integer. */
    record Choice(Type type, Term condition, Term then, Term otherwise) implements Term {
        @Override
        public List<Term> children() {
            return List.of(condition, then, otherwise);
        }
    }

    /** The first, or the second if that is NULL. */
    record OrElse(Type type, Term first, Term second) implements Term {
        @Override
        public List<Term> children() {
            return List.of(first, second);
        }
    }

    /** The first, or the second if that raises an error. */
    record Attempt(Type type, Term first, Term second) implements Term {
        @Override
        public List<Term> children() {
            return List.of(first, second);
        }
    }

    /** Steps, then a value. */
    record Block(Type type, List<Step> steps, Term result) implements Term {
        public Block(List<Step> steps, Term result) {
            this(result.type(), steps, result);
        }

        @Override
        public List<Node> children() {
            List<Node> children = new ArrayList<>(steps);
            children.add(result);
            return children;
        }
    }

    /** A record, never NULL, from a value for each of its fields that is not computed. */
    record Build(RecordType type, List<FieldValue> fields) implements Term {
        @Override
        public List<Term> children() {
            List<Term> children = new ArrayList<>();
            for (FieldValue field : fields) {
                children.add(field.value());
            }
            return children;
        }
    }

    /**
     * What one field is built from. NULL is an error unless the field can be NULL.
     *
     * @param rule what messages call the field, such as {@code out.total}
     */
    record FieldValue(int index, Term value, @Nullable String rule, Span span) {}
}
