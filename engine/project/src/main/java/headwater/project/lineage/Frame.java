package headwater.project.lineage;

import static java.util.Objects.requireNonNull;

import headwater.dml.type.Formula;
import headwater.dml.type.RecordType;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One call of a function in the {@link Interpreter}. A value also depends on the conditions that choose it. */
final class Frame {
    private final Interpreter interpreter;
    private final Sources callersControl;

    /** The variables' values: those set in the innermost branch first, and last those set outside any. */
    private final Deque<Map<Variable, Sources>> layers = new ArrayDeque<>(List.of(new HashMap<>()));

    /** What decides whether the step in hand is taken. */
    private Sources control = Sources.NONE;

    /** What has decided whether to leave a labelled group, and so whether the rest of it is taken. */
    private Sources exits = Sources.NONE;

    private int openLabels;

    Frame(Interpreter interpreter, Sources callersControl) {
        this.interpreter = interpreter;
        this.callersControl = callersControl;
    }

    void bind(Variable variable, Sources value) {
        layers.getFirst().put(variable, value);
    }

    Sources value(Term term) {
        if (term instanceof Term.Read read) {
            return read(read.variable());
        }
        if (term instanceof Term.FieldRead read) {
            return field(value(read.record()), (RecordType) read.record().type(), read.index());
        }
        if (term instanceof Term.ElementRead read) {
            return value(read.vector()).part(Sources.ELEMENT).and(value(read.index()));
        }
        if (term instanceof Term.Apply call) {
            return interpreter.apply(call, values(call.arguments()), allControl());
        }
        if (term instanceof Term.Invoke call) {
            return interpreter.call(call.procedure(), values(call.arguments()), allControl());
        }
        if (term instanceof Term.IsNull test) {
            return value(test.value()).whole();
        }
        if (term instanceof Term.Choice choice) {
            Sources condition = value(choice.condition());
            List<Sources> options = new ArrayList<>();
            either(condition, () -> options.add(value(choice.then())), () -> options.add(value(choice.otherwise())));
            return options.stream().reduce(condition, Sources::and);
        }
        if (term instanceof Term.Attempt attempt
                && attempt.first() instanceof Term.Block test
                && test.result() instanceof Term.Constant) {
            // A test for an error drops the value that it tries.
            return test.steps().stream()
                    .filter(Step.Evaluate.class::isInstance)
                    .map(step -> value(((Step.Evaluate) step).value()).flat())
                    .reduce(value(test).and(value(attempt.second())), Sources::and);
        }
        if (term instanceof Term.Block block) {
            take(block.steps());
            return value(block.result());
        }
        if (term instanceof Term.Build build) {
            List<Sources> parts =
                    new ArrayList<>(Collections.nCopies(build.type().fields().size(), Sources.NONE));
            build.fields().forEach(field -> parts.set(field.index(), value(field.value())));
            return Sources.ofParts(parts);
        }
        return term.children().stream().map(child -> value((Term) child)).reduce(Sources.NONE, Sources::and);
    }

    private List<Sources> values(List<Term> terms) {
        return terms.stream().map(this::value).toList();
    }

    private static Sources field(Sources record, RecordType type, int index) {
        Sources value = record.part(index);
        Formula formula = type.field(index).computation();
        for (String name : formula == null ? List.<String>of() : formula.reads()) {
            int sibling = type.indexOf(name);
            if (sibling >= 0 && sibling < index) {
                value = value.and(field(record, type, sibling).flat());
            }
        }
        return value;
    }

    private Sources read(Variable variable) {
        if (variable.isPerInstance()) {
            Procedure initialiser = variable.initialiser();
            return interpreter
                    .kept(variable)
                    .and(initialiser == null ? Sources.NONE : interpreter.call(initialiser, List.of(), Sources.NONE));
        }
        for (Map<Variable, Sources> layer : layers) {
            Sources value = layer.get(variable);
            if (value != null) {
                return value;
            }
        }
        return Sources.NONE;
    }

    private void take(List<Step> steps) {
        steps.forEach(this::take);
    }

    private void take(Step step) {
        if (step instanceof Step.Assign assign) {
            assign(assign.target(), value(assign.value()).and(control).and(exits));
        } else if (step instanceof Step.Bind bind) {
            bind(bind.alias(), value(bind.value()));
        } else if (step instanceof Step.Append append) {
            Sources element = Sources.vector(append.vector().type(), value(append.value()));
            assign(
                    append.vector().read(),
                    read(append.vector()).and(element).and(control).and(exits));
        } else if (step instanceof Step.Evaluate evaluate) {
            var unused = value(evaluate.value());
        } else if (step instanceof Step.Branch branch) {
            either(value(branch.condition()), () -> take(branch.then()), () -> take(branch.otherwise()));
        } else if (step instanceof Step.Repeat loop) {
            Sources exitsBefore;
            boolean hasGrown;
            do {
                exitsBefore = exits;
                hasGrown = either(value(loop.condition()), () -> take(loop.body()), () -> {});
            } while (hasGrown || !exits.equals(exitsBefore));
        } else if (step instanceof Step.Labelled group) {
            openLabels++;
            take(group.body());
            exits = --openLabels == 0 ? Sources.NONE : exits;
        } else if (step instanceof Step.Shared shared) {
            take(shared.step());
        } else {
            exits = exits.and(control);
        }
    }

    private void assign(Term target, Sources value) {
        if (target instanceof Term.FieldRead read) {
            int count = ((RecordType) read.record().type()).fields().size();
            assign(read.record(), value(read.record()).with(read.index(), count, value));
        } else if (target instanceof Term.ElementRead read) {
            // The other elements stay as they are.
            assign(
                    read.vector(),
                    value(read.vector()).and(Sources.vector(read.vector().type(), value.and(value(read.index())))));
        } else {
            Variable variable = requireNonNull(Trees.root(target));
            if (variable.isPerInstance()) {
                interpreter.keep(variable, value.and(callersControl));
            } else {
                // Inside a labelled group, the step may have been passed over.
                bind(variable, openLabels > 0 ? value.and(read(variable)) : value);
            }
        }
    }

    /** Takes both branches, and gives whether that changed any variable. */
    private boolean either(Sources condition, Runnable first, Runnable second) {
        Sources outer = control;
        control = outer.and(condition);
        Map<Variable, Sources> one = apart(first);
        Map<Variable, Sources> other = apart(second);
        control = outer;
        Set<Variable> set = new HashSet<>(one.keySet());
        set.addAll(other.keySet());
        boolean hasChanged = false;
        for (Variable variable : set) {
            Sources before = read(variable);
            Sources after = one.getOrDefault(variable, before).and(other.getOrDefault(variable, before));
            hasChanged |= !after.equals(before);
            bind(variable, after);
        }
        return hasChanged;
    }

    private Map<Variable, Sources> apart(Runnable branch) {
        layers.addFirst(new HashMap<>());
        branch.run();
        return layers.removeFirst();
    }

    private Sources allControl() {
        return callersControl.and(control).and(exits);
    }
}
