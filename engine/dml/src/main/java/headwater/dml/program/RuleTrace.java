package headwater.dml.program;

import static java.util.Objects.requireNonNullElse;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.RunHost;
import headwater.dml.program.RuleValue.Outcome;
import headwater.dml.text.Place;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Node;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import headwater.dml.value.DmlException;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs each rule of a function by itself, so that an error in one does not hide what the others give. It has no effects. */
public final class RuleTrace {
    private static final long STEP_LIMIT = 10_000_000;

    private final Procedure function;
    private final int argument;
    private final boolean keepsState;
    private final List<Rule> rules = new ArrayList<>();

    /** @param program null if it cannot be run, for the reason given */
    private record Rule(
            String target, @Nullable Place place, @Nullable Program program, String obstacle) {}

    /** @param argument the one that the records are for */
    public RuleTrace(Program program, String entryPoint, int argument) {
        function = program.entry(entryPoint).main();
        this.argument = argument;
        keepsState = !program.isStateless();
        Term body = function.body();
        List<Step> steps = body instanceof Term.Block block ? block.steps() : List.of();
        if ((body instanceof Term.Block block ? block.result() : body) instanceof Term.Build build) {
            for (Term.FieldValue field : build.fields()) {
                String target = requireNonNullElse(
                        field.rule(), build.type().field(field.index()).name());
                add(target, field.span().place(), new Term.Block(steps, field.value()));
            }
        } else {
            add("", null, body);
        }
    }

    public List<RuleValue> of(RecordBuffer records, int record, RunHost host) {
        List<RuleValue> values = new ArrayList<>();
        for (Rule rule : rules) {
            Program program = rule.program();
            if (program == null) {
                values.add(new RuleValue(rule.target(), Outcome.UNKNOWN, rule.obstacle(), rule.place()));
                continue;
            }
            try {
                Routine routine = program.newInstance(host, STEP_LIMIT).routine(EntryPoint.MAIN);
                routine.view(argument, records, record);
                Register value = routine.call();
                if (!value.isNull && value instanceof LazyRegister lazy) {
                    lazy.parse();
                }
                String literal = ValuePrinter.literal(value, program.resultType(EntryPoint.MAIN));
                values.add(new RuleValue(rule.target(), Outcome.VALUE, literal, rule.place()));
            } catch (DmlException error) {
                Place place = error.place() == null ? rule.place() : error.place();
                values.add(new RuleValue(rule.target(), Outcome.ERROR, error.reason(), place));
            }
        }
        return values;
    }

    private void add(String target, @Nullable Place place, Term body) {
        Procedure alone = new Procedure(function.name(), function.parameters(), body);
        Program program = new Program(Map.of(EntryPoint.MAIN, CheckedEntry.of(alone)));
        String obstacle = program.isStateless() ? obstacle(alone) : "depends on earlier records";
        rules.add(obstacle == null ? new Rule(target, place, program, "") : new Rule(target, place, null, obstacle));
    }

    private @Nullable String obstacle(Procedure rule) {
        Set<Variable> given = new HashSet<>(List.of(rule.parameters().get(argument)));
        List<Node> own = Trees.nodes(rule.body());
        for (Node node : own) {
            given.add(Trees.written(node));
        }
        for (Node node : Trees.reachable(List.of(rule))) {
            Variable.Kind kind =
                    node instanceof Term.Read read ? read.variable().kind() : null;
            if (kind == Variable.Kind.AGGREGATE) {
                return "depends on the whole group";
            }
            if (kind == Variable.Kind.GLOBAL && keepsState) {
                return "depends on earlier records";
            }
        }
        for (Node node : own) {
            if (node instanceof Term.Read read
                    && !read.variable().isPerInstance()
                    && !given.contains(read.variable())) {
                return read.variable().kind() == Variable.Kind.PARAMETER
                        ? "depends on " + read.variable().name()
                        : "depends on other fields";
            }
        }
        return null;
    }
}
