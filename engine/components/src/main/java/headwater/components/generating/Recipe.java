package headwater.components.generating;

import headwater.components.reading.LineRejector;
import headwater.components.shared.Call;
import headwater.components.shared.FieldPath;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Setting;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** How to make random records of a format. It is immutable, so partitions share it. */
public final class Recipe {
    private final Filler filler;
    private final List<Rule> rules;

    /** An expression that replaces a field's value. */
    record Rule(FieldPath target, CheckedProgram expression) {}

    Recipe(Type format, Map<String, Wishes> wishes, List<Rule> rules, Function<String, RuntimeException> invalid) {
        filler = new Fillers(format, wishes, invalid).of(format, "");
        this.rules = List.copyOf(rules);
    }

    /** With nothing asked of any field. */
    public static Recipe of(CheckContext context) {
        return new Recipe(context.format("out"), Map.of(), List.of(), reason -> context.invalidPort("out", reason));
    }

    /** With the options of a command line. */
    public static Recipe of(CheckContext context, Setting commandLine) {
        return commandLine.isSet() ? new CommandLine(context, commandLine).recipe() : of(context);
    }

    /** Must be called before the step that uses its makers is added. */
    public Function<Destination, Counted.Maker> prepare(Plan plan) {
        List<Logic> expressions = new ArrayList<>();
        for (Rule rule : rules) {
            expressions.add(new Logic(rule.expression(), plan));
        }
        return out -> maker(plan.layout("out"), expressions, out);
    }

    private Counted.Maker maker(RecordLayout layout, List<Logic> expressions, Destination out) {
        Register record = layout.newRegister();
        List<Call> calls = new ArrayList<>();
        for (Logic expression : expressions) {
            calls.add(expression.call());
        }
        return (index, random) -> {
            try {
                filler.fill(record, null, index, random);
                for (int rule = 0; rule < calls.size(); rule++) {
                    calls.get(rule).argument(0).copyFrom(record);
                    field(record, rules.get(rule).target())
                            .copyFrom(calls.get(rule).run());
                }
                layout.append(record, out.buffer());
            } catch (DmlException misfit) {
                throw new JobFailure("record " + index + ": " + LineRejector.explain(misfit));
            } catch (Rejected failed) {
                Cause cause = failed.cause();
                throw new JobFailure(
                        new Cause("record " + index + ": " + cause.reason(), cause.source(), true), List.of());
            }
            out.added(index);
        };
    }

    private static Register field(Register record, FieldPath path) {
        Register reached = record;
        for (int index : path.indexes()) {
            reached = ((RecordRegister) reached).changeField(index);
        }
        return reached;
    }
}
