package headwater.dml.compile;

import headwater.dml.function.Context;
import headwater.dml.text.Span;
import headwater.dml.type.RecordType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.objectweb.asm.Label;

/** Generates the code of steps. A method that holds steps returns the label of the group to leave, or 0. */
final class StepEmitter {
    private final Emitter emitter;
    private final IdentityHashMap<Step, MethodBuilder> shared = new IdentityHashMap<>();

    /** How many groups that can be left are open, in this method and those that call it. */
    private int openGroups;

    StepEmitter(Emitter emitter) {
        this.emitter = emitter;
    }

    private MethodBuilder method() {
        return emitter.method;
    }

    void emit(List<Step> steps) {
        sequence(0, steps.size(), index -> emit(steps.get(index)));
    }

    /** Generates numbered pieces of code in order, going on in a new method whenever one is full. */
    void sequence(int from, int to, IntConsumer piece) {
        for (int index = from; index < to; index++) {
            if (method().isFull()) {
                int rest = index;
                callSteps(outline(() -> sequence(rest, to, piece)));
                return;
            }
            method().countNodes(1);
            piece.accept(index);
        }
    }

    MethodBuilder outline(Runnable steps) {
        return emitter.outline(int.class, () -> {
            steps.run();
            method().returnValue(Operand.ofInt(0));
        });
    }

    private void callSteps(MethodBuilder outlined) {
        Operand leaving = method().call(outlined);
        for (Map.Entry<Integer, Label> exit : method().exits.entrySet()) {
            method().jumpIfEqual(leaving, exit.getKey(), exit.getValue());
        }
        if (openGroups > method().exits.size() && method().returnsLabel()) {
            Label stays = new Label();
            method().jumpIfZero(leaving, stays);
            method().returnValue(leaving);
            method().mark(stays);
        }
    }

    private void emit(Step step) {
        Label done = new Label();
        if (step instanceof Step.Assign assign) {
            emitter.inRule(assign.rule(), () -> assign(assign.target(), assign.value(), assign.span()));
        } else if (step instanceof Step.Bind bind) {
            bind(bind);
        } else if (step instanceof Step.Append append) {
            Operand value = emitter.terms.registerOrNull(append.value(), false);
            emitter.at(append.span());
            method().call(Support.class, "append", emitter.variable(append.vector()), value);
        } else if (step instanceof Step.Evaluate evaluate) {
            emitter.terms.value(evaluate.value(), done);
        } else if (step instanceof Step.Branch branch) {
            Label otherwise = new Label();
            method().jumpIfZero(emitter.terms.value(branch.condition(), otherwise), otherwise);
            emit(branch.then());
            method().jump(done);
            method().mark(otherwise);
            emit(branch.otherwise());
        } else if (step instanceof Step.Repeat repeat) {
            repeat(repeat, done);
        } else if (step instanceof Step.Labelled group) {
            Label hidden = method().exits.put(group.label(), done);
            openGroups++;
            emit(group.body());
            openGroups--;
            method().exits.compute(group.label(), (label, inner) -> hidden);
        } else if (step instanceof Step.Leave leave) {
            leave(leave.label());
        } else {
            method().call(sharedMethod((Step.Shared) step));
        }
        method().mark(done);
    }

    private MethodBuilder sharedMethod(Step.Shared step) {
        MethodBuilder outlined = shared.get(step);
        if (outlined == null) {
            outlined = outline(() -> emit(step.step()));
            shared.put(step, outlined);
        }
        return outlined;
    }

    private void repeat(Step.Repeat repeat, Label done) {
        Label again = new Label();
        method().mark(again);
        method().jumpIfZero(emitter.terms.value(repeat.condition(), done), done);
        emit(repeat.body());
        emitter.at(repeat.span());
        method().call(Context.class, "step", emitter.state(Context.class));
        method().jump(again);
    }

    private void leave(int label) {
        Label end = method().exits.get(label);
        if (end != null) {
            method().jump(end);
        } else {
            method().returnValue(Operand.ofInt(label));
        }
    }

    private void bind(Step.Bind bind) {
        if (emitter.isReference(bind.alias())) {
            Operand value = emitter.terms.registerOrNull(bind.value(), false);
            method().call(
                            Frame.class,
                            "bind",
                            MethodBuilder.THIS,
                            Operand.ofInt(emitter.referenceIndex(bind.alias())),
                            value);
        } else {
            assign(bind.alias().read(), bind.value(), Span.NOWHERE);
        }
    }

    private void assign(Term target, Term value, Span span) {
        if (target instanceof Term.Read read) {
            Operand register = emitter.variable(read.variable());
            Label isNull = new Label();
            Label done = new Label();
            emitter.terms.copy(register, value, isNull);
            method().jump(done);
            method().mark(isNull);
            method().call(Register.class, "setNull", register);
            method().mark(done);
        } else {
            assignPart(target, emitter.terms.registerOrNull(value, false), span);
        }
    }

    private void assignPart(Term target, Operand value, Span span) {
        Label hasNoPlace = new Label();
        Label done = new Label();
        if (target instanceof Term.FieldRead read && !read.field().mayReadAsNull()) {
            Label isValue = new Label();
            method().jumpUnlessZero(value, isValue);
            emitter.records.raiseNull(read.field(), span);
            method().mark(isValue);
        }
        Operand register = place(target, hasNoPlace, span);
        method().call(Support.class, "assign", register, value);
        if (target instanceof Term.FieldRead read) {
            emitter.records.recogniseNull((RecordType) read.record().type(), read.index(), register);
        }
        method().jump(done);
        method().mark(hasNoPlace);
        emitter.at(span);
        method().raise(method().call(Support.class, "nullInTarget"));
        method().mark(done);
    }

    /** The register of a part of a variable, made ready to be changed. */
    private Operand place(Term target, Label hasNoPlace, Span span) {
        if (target instanceof Term.Read read) {
            return emitter.variable(read.variable());
        }
        Term whole = (Term) target.children().get(0);
        Operand register = method().as(
                        Operand.registerType(whole.type()),
                        emitter.terms.present(place(whole, hasNoPlace, span), hasNoPlace));
        if (target instanceof Term.FieldRead read) {
            emitter.at(span);
            return method().call(RecordRegister.class, "changeField", register, Operand.ofInt(read.index()));
        }
        Term.ElementRead element = (Term.ElementRead) target;
        Operand index = emitter.terms.value(element.index(), hasNoPlace);
        emitter.at(element.span());
        return method().call(VectorRegister.class, "element", register, index);
    }
}
