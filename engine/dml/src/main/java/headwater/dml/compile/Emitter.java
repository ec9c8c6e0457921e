package headwater.dml.compile;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Span;
import headwater.dml.type.Type;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import headwater.dml.value.Register;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Generates the class of one procedure, and holds what its terms, steps and records share while that goes on. */
final class Emitter {
    final Code code;
    final TermEmitter terms = new TermEmitter(this);
    final WordEmitter words = new WordEmitter(this);
    final StepEmitter steps = new StepEmitter(this);
    final RecordEmitter records = new RecordEmitter(this);

    /** The method being written. */
    MethodBuilder method;

    /** The output field being made, for messages. */
    @Nullable
    String rule;

    private final Procedure procedure;
    private final Code.Use use;
    private final ClassBuilder generated = new ClassBuilder();
    private final Map<Variable, Operand> registers = new HashMap<>();
    private final Map<Variable, Integer> references = new HashMap<>();
    private final IdentityHashMap<Object, Operand> shared = new IdentityHashMap<>();

    Emitter(Code code, Procedure procedure, Code.Use use) {
        this.code = code;
        this.procedure = procedure;
        this.use = use;
        method = new MethodBuilder(generated, "run", Register.class, generated.site(Span.NOWHERE, null));
    }

    FrameClass generate() {
        receiveArguments();
        Term body = procedure.body();
        if (use == Code.Use.EMITTING) {
            if (body instanceof Term.Block block) {
                steps.emit(block.steps());
                body = block.result();
            }
            records.write((Term.Build) body);
            method.returnValue(Operand.NULL);
        } else {
            returnTerm(body);
        }
        method.finish();
        return generated.define(procedure.name(), references.size());
    }

    private void receiveArguments() {
        List<Variable> parameters = procedure.parameters();
        for (int index = 0; index < parameters.size(); index++) {
            Variable parameter = parameters.get(index);
            Class<?> type = Operand.registerType(parameter.type());
            Operand argument = use == Code.Use.CALLED
                    ? method.reference(referenceIndex(parameter))
                    : generated.part(FrameClass.Origin.ARGUMENT, index, type);
            if (parameter.isAssigned()) {
                method.call(Support.class, "assign", register(parameter), argument);
            } else if (use != Code.Use.CALLED) {
                registers.put(parameter, argument);
            }
        }
    }

    private void returnTerm(Term term) {
        Label isNull = new Label();
        method.returnValue(terms.boxed(terms.value(term, isNull), term.type()));
        method.mark(isNull);
        method.returnValue(Operand.NULL);
    }

    /** Puts the term in a method of its own, which returns its register or null. */
    MethodBuilder outline(Term term) {
        return outline(Register.class, () -> returnTerm(term));
    }

    MethodBuilder outline(Class<?> returns, Runnable body) {
        MethodBuilder caller = method;
        MethodBuilder outlined =
                new MethodBuilder(generated, generated.newMethodName(), returns, generated.site(Span.NOWHERE, rule));
        method = outlined;
        body.run();
        outlined.finish();
        method = caller;
        return outlined;
    }

    /** Errors of the code that follows belong to this text. */
    void at(Span span) {
        method.setSite(generated.site(span, rule));
    }

    /** Runs the body with errors belonging to a rule, unless they already belong to one further out. */
    void inRule(@Nullable String name, Runnable body) {
        String outer = rule;
        rule = name != null && (outer == null || name.startsWith(outer)) ? name : outer;
        body.run();
        rule = outer;
    }

    Operand newRegister(Type type) {
        return generated.part(FrameClass.Origin.REGISTER, code.codec(type), Operand.registerType(type));
    }

    /** An immutable object, typed as its nearest class that generated code may name. */
    Operand shared(Object value) {
        Operand operand = shared.get(value);
        if (operand == null) {
            Class<?> type = value.getClass();
            while (!Modifier.isPublic(type.getModifiers())) {
                type = type.getSuperclass();
            }
            operand = generated.part(FrameClass.Origin.SHARED, value, type);
            shared.put(value, operand);
        }
        return operand;
    }

    Operand state(Class<?> kind) {
        return generated.part(FrameClass.Origin.STATE, kind, kind);
    }

    Operand stack(Procedure called) {
        return generated.part(FrameClass.Origin.STACK, called, CallStack.class);
    }

    /** Whether the variable has no register of its own, and stands for whichever was last bound. */
    boolean isReference(Variable variable) {
        return !variable.isAssigned()
                && (variable.kind() == Variable.Kind.ALIAS
                        || (variable.kind() == Variable.Kind.PARAMETER && use == Code.Use.CALLED));
    }

    int referenceIndex(Variable variable) {
        references.putIfAbsent(variable, references.size());
        return requireNonNull(references.get(variable));
    }

    /** The variable's register, which may be NULL or, for a reference, null. */
    Operand variable(Variable variable) {
        return isReference(variable) ? method.reference(referenceIndex(variable)) : register(variable);
    }

    private Operand register(Variable variable) {
        Operand register = registers.get(variable);
        if (register == null) {
            register = variable.isPerInstance()
                    ? generated.part(FrameClass.Origin.GLOBAL, variable, Operand.registerType(variable.type()))
                    : newRegister(variable.type());
            registers.put(variable, register);
        }
        return register;
    }
}
