package headwater.dml.compile;

import static java.util.Objects.requireNonNull;

import headwater.dml.codec.FieldCodec;
import headwater.dml.codec.FieldsCodec;
import headwater.dml.function.Context;
import headwater.dml.type.DecimalType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.Node;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;

/** Generates the code of terms. NULL is never a value here: code that meets one jumps to a label. */
final class TermEmitter {
    private final Emitter emitter;

    TermEmitter(Emitter emitter) {
        this.emitter = emitter;
    }

    private MethodBuilder method() {
        return emitter.method;
    }

    /** Evaluates the term to a long, a double or a register of its type. */
    Operand value(Term term, Label ifNull) {
        method().countNodes(1);
        if (term instanceof Term.Constant constant) {
            return constant(constant.value());
        }
        if (term instanceof Term.Read read) {
            return unboxed(present(emitter.variable(read.variable()), ifNull), term.type());
        }
        if (term instanceof Term.Helper helper) {
            return emitter.shared(helper.value());
        }
        if (term instanceof Term.State state) {
            return emitter.state(state.kind());
        }
        if (term instanceof Term.Null) {
            method().jump(ifNull);
            return method().newLocal(Operand.javaType(term.type()));
        }
        if (method().isFull() && !(term instanceof Term.FieldRead field && field.record() instanceof Term.Read)) {
            Operand result = method().call(emitter.outline(term));
            method().jumpIfZero(result, ifNull);
            return unboxed(result, term.type());
        }
        return composite(term, ifNull);
    }

    private Operand composite(Term term, Label ifNull) {
        if (term instanceof Term.FieldRead field) {
            return field(field, ifNull);
        }
        if (term instanceof Term.Apply apply) {
            return emitter.words.suits(apply) ? emitter.words.value(apply, ifNull) : apply(apply, ifNull);
        }
        if (term instanceof Term.Retyped retyped) {
            return value(retyped.value(), ifNull);
        }
        if (term instanceof Term.ElementRead element) {
            List<Operand> operands = operands(element.children(), ifNull);
            emitter.at(element.span());
            Operand register = method().call(Methods.named(VectorRegister.class, "element"), operands);
            return unboxed(present(register, ifNull), term.type());
        }
        if (term instanceof Term.Invoke invoke) {
            return invoke(invoke, ifNull);
        }
        if (term instanceof Term.Block block) {
            emitter.steps.emit(block.steps());
            return value(block.result(), ifNull);
        }
        if (term instanceof Term.Build build) {
            return emitter.records.build(build);
        }
        Operand result = method().newLocal(Operand.javaType(term.type()));
        Label done = new Label();
        branching(term, result, ifNull, done);
        method().mark(done);
        return result;
    }

    /** The terms that choose between paths, each of which sets the result and reaches {@code done}. */
    private void branching(Term term, Operand result, Label ifNull, Label done) {
        Label other = new Label();
        if (term instanceof Term.Logical logical) {
            logical(logical, result, ifNull, done);
        } else if (term instanceof Term.IsNull test) {
            method().move(result, Operand.of(1));
            value(test.value(), done);
            method().move(result, Operand.of(0));
        } else if (term instanceof Term.Choice choice) {
            method().jumpIfZero(value(choice.condition(), ifNull), other);
            method().move(result, value(choice.then(), ifNull));
            method().jump(done);
            method().mark(other);
            method().move(result, value(choice.otherwise(), ifNull));
        } else if (term instanceof Term.OrElse either) {
            method().move(result, value(either.first(), other));
            method().jump(done);
            method().mark(other);
            method().move(result, value(either.second(), ifNull));
        } else {
            Term.Attempt attempt = (Term.Attempt) term;
            method().mark(other);
            method().move(result, value(attempt.first(), ifNull));
            method().jump(done);
            method().call(Support.class, "catchUnlessAbort", method().catchSince(other), emitter.state(Context.class));
            method().move(result, value(attempt.second(), ifNull));
        }
    }

    private void logical(Term.Logical logical, Operand result, Label ifNull, Label done) {
        Operand leftIsNull = method().newLocal(int.class);
        Label right = new Label();
        method().move(result, Operand.of(logical.isAnd() ? 0 : 1));
        method().move(leftIsNull, Operand.ofInt(1));
        jumpIfDecisive(logical, value(logical.left(), right), done);
        method().move(leftIsNull, Operand.ofInt(0));
        method().mark(right);
        jumpIfDecisive(logical, value(logical.right(), ifNull), done);
        method().jumpUnlessZero(leftIsNull, ifNull);
        method().move(result, Operand.of(logical.isAnd() ? 1 : 0));
    }

    private void jumpIfDecisive(Term.Logical logical, Operand value, Label target) {
        if (logical.isAnd()) {
            method().jumpIfZero(value, target);
        } else {
            method().jumpUnlessZero(value, target);
        }
    }

    private Operand constant(Register value) {
        if (value instanceof IntegerRegister integer) {
            return Operand.of(integer.value);
        }
        return value instanceof RealRegister real ? Operand.ofDouble(real.value) : emitter.shared(value);
    }

    /** Jumps if the register is null or NULL. */
    Operand present(Operand register, Label ifNull) {
        if (register.kind() != Operand.Kind.PART) {
            method().jumpIfZero(register, ifNull);
        }
        method().jumpUnlessZero(method().getField(register, Register.class, "isNull", boolean.class), ifNull);
        return register;
    }

    private Operand unboxed(Operand register, Type type) {
        Class<?> registerType = Operand.registerType(type);
        Operand typed = method().as(registerType, register);
        Class<?> javaType = Operand.javaType(type);
        return javaType.isPrimitive() ? method().getField(typed, registerType, "value", javaType) : typed;
    }

    Operand boxed(Operand value, Type type) {
        return value.javaType().isPrimitive() ? copy(emitter.newRegister(type), value) : value;
    }

    /** Copies a value that is not NULL into a register of its type, and gives that. */
    Operand copy(Operand register, Operand value) {
        method().call(register.javaType(), value.javaType().isPrimitive() ? "set" : "copyFrom", register, value);
        return register;
    }

    /** Evaluates the term into a register of its type. */
    void copy(Operand register, Term term, Label ifNull) {
        if (term.type() instanceof DecimalType && !method().isFull() && emitter.words.suits(term)) {
            emitter.words.assign(register, term, ifNull);
        } else {
            copy(register, value(term, ifNull));
        }
    }

    /** Evaluates the term to a register, or to null for NULL. */
    Operand registerOrNull(Term term, boolean mustCopy) {
        Operand result = method().newLocal(Operand.registerType(term.type()));
        Label done = new Label();
        method().move(result, Operand.NULL);
        Operand value = value(term, done);
        method().move(result, mustCopy ? copy(emitter.newRegister(term.type()), value) : boxed(value, term.type()));
        method().mark(done);
        return result;
    }

    private Operand field(Term.FieldRead read, Label ifNull) {
        Operand record = value(read.record(), ifNull);
        if (isPlain(read)) {
            return unboxed(
                    readPlain(read.type() instanceof StringType ? "plainText" : "plainLazy", record, read),
                    read.type());
        }
        emitter.at(read.span());
        Operand field = method().call(RecordRegister.class, "field", record, Operand.ofInt(read.index()));
        return unboxed(present(field, ifNull), read.type());
    }

    /** Whether the field is always there, as text that needs no decoding. */
    boolean isPlain(Term.FieldRead read) {
        return codec(read).isVerbatim()
                && !read.field().isNullable()
                && !((RecordType) read.record().type()).isUnion();
    }

    Operand readPlain(String reader, Operand record, Term.FieldRead read) {
        return method().call(
                        RecordRegister.class,
                        reader,
                        record,
                        Operand.ofInt(read.index()),
                        Operand.ofInt(codec(read).slot()),
                        Operand.ofInt(
                                requireNonNull(Types.textExtent(read.type())).delimiter().length));
    }

    private FieldCodec codec(Term.FieldRead read) {
        return ((FieldsCodec) emitter.code.codec(read.record().type())).field(read.index());
    }

    /** Evaluates in order, keeping a copy of any register that a later operand might change. */
    private List<Operand> operands(List<Term> terms, Label ifNull) {
        int lastAssigning = lastAssigning(terms);
        List<Operand> operands = new ArrayList<>();
        for (Term term : terms) {
            Operand value = value(term, ifNull);
            boolean mayChange =
                    operands.size() < lastAssigning && value.kind() != Operand.Kind.NUMBER && isChangeable(term);
            operands.add(
                    mayChange && !value.javaType().isPrimitive()
                            ? copy(emitter.newRegister(term.type()), value)
                            : value);
        }
        return operands;
    }

    private static boolean isChangeable(Term term) {
        Variable root = Trees.root(term);
        return root != null
                ? root.isAssigned() || root.kind() != Variable.Kind.LOCAL
                : !term.children().isEmpty();
    }

    private int lastAssigning(List<Term> terms) {
        for (int index = terms.size() - 1; index > 0; index--) {
            for (Node node : Trees.nodes(terms.get(index))) {
                Variable written = Trees.written(node);
                if (written != null
                        ? written.isAssigned()
                        : node instanceof Term.Invoke && emitter.code.assignsGlobals()) {
                    return index;
                }
            }
        }
        return 0;
    }

    private Operand apply(Term.Apply written, Label ifNull) {
        Term.Apply apply = Fusions.of(written);
        List<Operand> operands = operands(apply.arguments(), ifNull);
        Class<?>[] parameters = apply.method().getParameterTypes();
        int first = parameters.length - operands.size();
        for (int index = 0; index < operands.size(); index++) {
            if (!parameters[first + index].isPrimitive()) {
                operands.set(
                        index,
                        boxed(operands.get(index), apply.arguments().get(index).type()));
            }
        }
        emitter.at(apply.span());
        if (apply.method().getDeclaringClass() == Decimals.class) {
            parseFields(apply.arguments(), operands);
        }
        if (apply.takesResult()) {
            operands.add(0, emitter.newRegister(apply.type()));
        }
        Operand result = method().call(apply.method(), operands);
        if (result.javaType().isPrimitive()) {
            return method().as(Operand.javaType(apply.type()), result);
        }
        method().jumpIfZero(result, ifNull);
        return unboxed(result, apply.type());
    }

    /** With parsing done here, the JIT sees that arithmetic seldom parses, and keeps it small enough to inline. */
    private void parseFields(List<Term> terms, List<Operand> operands) {
        for (int index = 0; index < terms.size(); index++) {
            if (terms.get(index) instanceof Term.FieldRead) {
                method().call(DecimalRegister.class, "parse", operands.get(index));
            }
        }
    }

    private Operand invoke(Term.Invoke invoke, Label ifNull) {
        int lastAssigning = lastAssigning(invoke.arguments());
        List<Operand> arguments = new ArrayList<>();
        for (Term argument : invoke.arguments()) {
            // Arguments are passed by value, so the function must not see its own changes to a global through one.
            boolean mustCopy =
                    arguments.size() < lastAssigning || (emitter.code.assignsGlobals() && readsGlobal(argument));
            arguments.add(registerOrNull(argument, mustCopy));
        }
        emitter.at(invoke.span());
        Operand stack = emitter.stack(invoke.procedure());
        Operand frame = method().call(CallStack.class, "next", stack);
        for (int index = 0; index < arguments.size(); index++) {
            method().call(Frame.class, "bind", frame, Operand.ofInt(index), arguments.get(index));
        }
        Operand result = method().call(CallStack.class, "call", stack, frame);
        method().jumpIfZero(result, ifNull);
        Operand value = unboxed(result, invoke.type());
        // The function's next call, from anywhere, reuses the register that it returned.
        return value.javaType().isPrimitive() ? value : copy(emitter.newRegister(invoke.type()), value);
    }

    private static boolean readsGlobal(Term term) {
        for (Node node : Trees.nodes(term)) {
            if (node instanceof Term.Read read && read.variable().kind() == Variable.Kind.GLOBAL) {
                return true;
            }
        }
        return false;
    }
}
