package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.reading.LineRejector;
import headwater.components.shared.Common;
import headwater.components.shared.FieldPath;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.values.Column;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.program.Routine;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Place;
import headwater.dml.text.Source;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns fields into records. */
@AutoService(Component.class)
public final class MetaPivot implements RunnableComponent<MetaPivot.Settings> {
    private static final Parameter NAME_FIELD = Parameter.text(
                    "name-field", "The output field that takes each field's name.")
            .required();
    private static final Parameter VALUE_FIELD = Parameter.text("value-field", "The output field that takes its value.")
            .required();
    private static final List<Parameter> PIVOTS = List.of(pivot(1), pivot(2), pivot(3), pivot(4), pivot(5));
    private static final Declaration DECLARATION = Declaration.program(
                    "meta-pivot", "Meta Pivot", Category.MISCELLANEOUS)
            .summary("Makes a record of each field, holding its name and its value.")
            .help("""
                    The pivot fields are copied to every record. Each other input field, also inside subrecords, \
                    makes one, except a field that only ends the line. A value that does not fit value-field fails \
                    the job, and so does a NULL unless that field can be NULL.""")
            .ports(Common.IN, Port.output("out", "A record for each field."))
            .parameters(NAME_FIELD, VALUE_FIELD)
            .parameters(PIVOTS.toArray(new Parameter[0]))
            .showing(PIVOTS.get(0))
            .build();

    /** The program has a function for each of the fields. */
    public record Settings(List<String> fields, CheckedProgram program) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Type in = context.format("in");
        Type out = context.format("out");
        Set<String> taken = new HashSet<>();
        String name = target(context.get(NAME_FIELD), context.get(NAME_FIELD).text(), out, taken);
        String value = target(context.get(VALUE_FIELD), context.get(VALUE_FIELD).text(), out, taken);
        List<String> pivots = new ArrayList<>();
        StringBuilder shared = new StringBuilder();
        for (Parameter parameter : PIVOTS) {
            Setting pivot = context.get(parameter);
            for (String item : pivot.isSet() ? pivot.text().split(",", -1) : new String[0]) {
                String[] names = item.split("->", 2);
                String source =
                        FieldPath.find(in, names[0].strip(), pivot::invalid).name();
                pivots.add(source);
                shared.append(rule(target(pivot, names[names.length - 1], out, taken), "in." + source));
            }
        }
        List<String> fields = unpivoted(in, pivots);
        if (fields.isEmpty()) {
            throw context.invalidPort("in", "it has no field but the pivots, so no record would be made");
        }
        List<String> rules = new ArrayList<>();
        for (String field : fields) {
            rules.add(shared + rule(name, Literals.quote(field)) + rule(value, "in." + field));
        }
        CheckedProgram program = compile(rules, context);
        context.derivation().calls(program, 0);
        return new Settings(fields, program);
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.script().eachBatch("in", context -> new Pivoter(settings, plan, context));
    }

    private static Parameter pivot(int number) {
        return Parameter.text(
                "pivot" + number,
                "An input field to repeat, or several with commas between. a->b puts a in the output's b.");
    }

    private static String target(Setting setting, String name, Type out, Set<String> taken) {
        String field = FieldPath.find(out, name.strip(), reason -> setting.invalid("in the output, " + reason))
                .name();
        if (!taken.add(field)) {
            throw setting.invalid("the output's field " + field + " is given a value twice");
        }
        return field;
    }

    private static String rule(String field, String value) {
        return "out." + field + " :: " + value + "; ";
    }

    private static List<String> unpivoted(Type in, List<String> pivots) {
        List<String> fields = new ArrayList<>();
        for (FieldPath path : FieldPath.all(in)) {
            boolean isWanted = !(path.field().type() instanceof RecordType) && !Column.isLineEnd(path.field());
            for (String pivot : pivots) {
                isWanted &= !(path.name() + ".").startsWith(pivot + ".");
            }
            if (isWanted) {
                fields.add(path.name());
            }
        }
        return fields;
    }

    private static CheckedProgram compile(List<String> rules, CheckContext context) {
        StringBuilder text = new StringBuilder();
        List<String> functions = new ArrayList<>();
        List<EntryPoint> calls = new ArrayList<>();
        for (String body : rules) {
            String function = "pivot_" + functions.size();
            text.append("out :: " + function + "(in) = begin " + body + "end;\n");
            functions.add(function);
            calls.add(EntryPoint.of(function, List.of(context.format("in")), context.format("out")));
        }
        try {
            return new CheckedProgram(
                    VALUE_FIELD.name(),
                    context.dml().parsePackage(Source.of(text.toString())).check(calls),
                    functions);
        } catch (InvalidDmlException misfit) {
            Diagnostic first = misfit.diagnostics().get(0);
            Place place = first.place();
            String where = place == null
                    ? ""
                    : ", in the rules " + rules.get(place.line() - 1).strip();
            throw context.invalidPort("out", first.message() + where);
        }
    }

    private static final class Pivoter extends RecordProcessor {
        private final List<String> fields;
        private final Routine[] routines;
        private final Output out;

        Pivoter(Settings settings, Plan plan, Context context) {
            super(Rejector.failing(plan, context, "in"));
            fields = settings.fields();
            out = context.output("out");
            Instance instance = settings.program().program().newInstance(plan.host());
            routines = new Routine[fields.size()];
            Arrays.setAll(
                    routines,
                    field -> instance.routine(settings.program().functions().get(field)));
        }

        @Override
        protected void process(RecordBuffer records, int record, long number) {
            for (int field = 0; field < routines.length; field++) {
                try {
                    routines[field].view(0, records, record);
                    routines[field].emit(out.buffer());
                } catch (DmlException misfit) {
                    throw new Rejected(
                            Cause.abort("the record for " + fields.get(field) + ": " + LineRejector.explain(misfit)));
                }
                out.added();
            }
        }
    }
}
