package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.InputDefaults;
import headwater.components.shared.Rejects;
import headwater.components.staging.StageRunner;
import headwater.components.staging.StageSettings;
import headwater.dml.DmlPackage;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Derives any number of records on each of several outputs, with variables that last from record to record. */
@AutoService(Component.class)
public final class Transformer implements RunnableComponent<StageSettings> {
    private static final String DERIVE = "derive";
    private static final String CONSTRAINT = "constraint";
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform", Transformer::skeleton, "The stage variables, and the functions that use them.")
            .required();
    private static final Parameter OUTPUT_DEFAULTS = Parameter.code(
            "output-defaults",
            "Constants that replace an error in the rule for an output field, such as rate = 0. ERROR(text) skips the record, and ABORT(text) fails the job.");
    private static final Declaration DECLARATION = Declaration.program("transformer", "Transformer", Category.TRANSFORM)
            .summary("Derives records with stage variables, loops and a constraint for each output.")
            .help("""
                    The transform's globals are the stage variables. For each record stage(in) runs, and then one \
                    pass, or one for as long as loop_while(in) is true. In a pass loop(in) runs, and then deriveN(in) \
                    makes a record for each output N whose constraintN(in) is true. Only deriveN is required.

                    iteration() counts the passes. SaveInputRecord() queues a record, GetSavedInputRecord() makes the \
                    oldest one the input, and LastRowInGroup(in.field) looks at the next record.""")
            .ports(Common.IN, Port.output("out", "The derived records.").numbered())
            .parameters(TRANSFORM, Common.count(1, "How many outputs there are."))
            .parameters(InputDefaults.PARAMETER, OUTPUT_DEFAULTS, Common.MAX_CORE)
            .with(Rejects.of("in"))
            .showing(TRANSFORM)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public StageSettings check(CheckContext context) {
        CheckedProgram inputDefaults = InputDefaults.check(context);
        Setting transform = context.get(TRANSFORM);
        DmlPackage definitions = transform.transform();
        List<Type> input = List.of(context.format("in"));
        List<Type> formats = new ArrayList<>();
        for (int number = 0; number < context.count(); number++) {
            formats.add(context.format("out" + number));
        }
        List<EntryPoint> calls = new ArrayList<>();
        List<StageSettings.Derivation> outputs = new ArrayList<>();
        for (int number = 0; number < context.count(); number++) {
            StageSettings.Derivation names = new StageSettings.Derivation(
                    name(CONSTRAINT, number, context, definitions), name(DERIVE, number, context, definitions));
            outputs.add(names);
            context.derivation().gives(names.derive(), "out" + number);
            calls.add(EntryPoint.of(names.derive(), input, formats.get(number))
                    .inStage(outputDefaults(context, formats, number)));
            if (definitions.defines(names.constraint())) {
                calls.add(EntryPoint.condition(names.constraint(), input).inStage(null));
            }
        }
        for (String function : List.of(StageSettings.STAGE, StageSettings.LOOP)) {
            if (definitions.defines(function)) {
                calls.add(EntryPoint.value(function, input).inStage(null));
            }
        }
        if (definitions.defines(StageSettings.LOOP_WHILE)) {
            calls.add(EntryPoint.condition(StageSettings.LOOP_WHILE, input).inStage(null));
        }
        CheckedProgram program = transform.program(calls);
        refuseUncalled(transform, program, context.count());
        return new StageSettings(
                program,
                List.copyOf(outputs),
                inputDefaults,
                context.get(Common.MAX_CORE).size(),
                Rejects.threshold(context));
    }

    @Override
    public long memoryWanted(StageSettings stages) {
        return stages.program().program().savesRecords() ? stages.maxCore().orElse(ANY_MEMORY) : 0;
    }

    @Override
    public void plan(StageSettings stages, Plan plan) {
        StageRunner.write(stages, plan);
    }

    /** With one output, the number may be left off. */
    private static String name(String stem, int number, CheckContext context, DmlPackage definitions) {
        return context.count() == 1 && !definitions.defines(stem + number) ? stem : stem + number;
    }

    private static @Nullable Program outputDefaults(CheckContext context, List<Type> formats, int number) {
        Setting defaults = context.get(OUTPUT_DEFAULTS);
        return defaults.isSet()
                ? defaults.compile((dml, source) -> dml.outputDefaults(source, formats, number))
                        .program()
                : null;
    }

    /** A constraint that is never called would let records through unnoticed. */
    private static void refuseUncalled(Setting transform, CheckedProgram program, int count) {
        for (String function : transform.transform().functionNames()) {
            int stem = function.length();
            while (Character.isDigit(function.charAt(stem - 1))) {
                stem--;
            }
            if (List.of(DERIVE, CONSTRAINT).contains(function.substring(0, stem)) && !program.has(function)) {
                throw transform.invalid("'" + function + "' would never be called: each output has one "
                        + function.substring(0, stem) + "N, with N from 0 to " + (count - 1));
            }
        }
    }

    private static String skeleton(int count) {
        StringJoiner functions = new StringJoiner("\n");
        for (int number = 0; number < count; number++) {
            functions.add(Kind.Skeleton.function(DERIVE + number + "(in)", "out.* :: in.*;"));
        }
        return functions.toString();
    }
}
