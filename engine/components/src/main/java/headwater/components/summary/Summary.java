package headwater.components.summary;

import headwater.components.shared.Common;
import headwater.components.shared.InputDefaults;
import headwater.components.shared.Rejects;
import headwater.components.shared.Stages;
import headwater.dml.program.EntryPoint;
import headwater.dml.type.Key;
import headwater.dml.type.Type;
import headwater.graph.component.Arrangement;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a component that summarises groups.
 *
 * @param key null when {@value #KEY_CHANGE} finds the groups
 * @param program has the form's functions, and those of the others that are in use
 * @param select a test that takes the place of {@code input_select}, and whose NULL fails the job
 * @param cache null unless it is an incremental Rollup
 */
public record Summary(
        @Nullable Key key,
        boolean sortedInput,
        boolean checkSort,
        OptionalLong maxCore,
        Form form,
        CheckedProgram program,
        @Nullable CheckedProgram select,
        @Nullable CheckedProgram inputDefaults,
        GroupCache.@Nullable Settings cache,
        Threshold threshold) {

    static final String KEY_CHANGE = "key_change";

    public static final Parameter KEY_METHOD = Parameter.choice(
            "key-method",
            "How groups are found.",
            Parameter.option("key-specifier", "By a key"),
            Parameter.option("key-change-function", "By the function key_change(previous, current)"));

    /** For a component that has no {@link #KEY_METHOD}. */
    public static final Parameter ONLY_KEY = Parameter.key(
                    "key", "in", "The fields that records of a group share; {} makes one group.")
            .required();

    public static final Parameter KEY = ONLY_KEY.when(KEY_METHOD, "key-specifier");

    /** For a Rollup to declare. */
    public static final Parameter CACHE = Parameter.path(
            "incremental-cache",
            "A file that keeps every group between runs: each run adds its input, and gives all the groups so far.");

    /** Whether its template has aggregates inside aggregates, and so makes one record of all the groups. */
    boolean isNested() {
        return isNested(program);
    }

    /** Sorted input needs memory for only one group. */
    public long memoryWanted() {
        return sortedInput ? 0 : maxCore.orElse(RunnableComponent.ANY_MEMORY);
    }

    /** The input port and the parameters. */
    public static Declaration.Part part(Parameter transform) {
        return new Declaration.Part(
                List.of(Common.IN),
                List.of(
                        KEY_METHOD,
                        KEY,
                        transform,
                        Common.SORTED_INPUT,
                        Common.CHECK_SORT.when(Common.SORTED_INPUT, true),
                        Common.MAX_CORE,
                        InputDefaults.PARAMETER));
    }

    /**
     * Checks a component that has the parameters of {@link #part}. One that lacks {@code key-method} goes by its key,
     * and one that lacks {@code sorted-input} needs sorted input.
     *
     * @param isOnePerGroup whether {@code out} has a record for each group, and not for each input record
     * @param forms is asked after the key, which needs less to be known
     * @param makers functions to be called with no argument for an output record
     */
    public static Summary check(
            CheckContext context, Setting transform, boolean isOnePerGroup, Supplier<Form> forms, List<String> makers) {
        boolean mayBeUnsorted = declares(context, Common.SORTED_INPUT);
        boolean sorted = !mayBeUnsorted || context.get(Common.SORTED_INPUT).flag();
        boolean byKey =
                !declares(context, KEY_METHOD) || context.get(KEY_METHOD).is("key-specifier");
        if (!byKey && !sorted) {
            throw context.get(KEY_METHOD)
                    .invalid("key_change compares neighbours, so it needs sorted-input to be true");
        }
        Key key = byKey ? context.get(KEY).key() : null;
        CheckedProgram inputDefaults = declares(context, InputDefaults.PARAMETER) ? InputDefaults.check(context) : null;
        Form form = forms.get();
        Type in = context.format("in");
        Type out = context.format("out");
        List<EntryPoint> calls = new ArrayList<>(form.calls());
        Stages.addFilter(transform, Stages.INPUT_SELECT, in, calls);
        Stages.addFilter(transform, form.recordFilter(), out, calls);
        if (!form.groupFilter().equals(form.recordFilter())) {
            Stages.addFilter(transform, form.groupFilter(), context.format(ScanScript.ROLLUP_PORT), calls);
        }
        if (!byKey) {
            calls.add(EntryPoint.condition(KEY_CHANGE, List.of(in, in)));
        }
        for (String maker : makers) {
            calls.add(EntryPoint.of(maker, List.of(), out));
        }
        CheckedProgram program = transform.program(calls);
        if (isNested(program) && !isOnePerGroup) {
            throw transform.invalid("only a Rollup can have one aggregate inside another");
        }
        GroupCache.Settings cache = declares(context, CACHE)
                ? GroupCache.check(context, context.get(CACHE), key, transform.transform())
                : null;
        // Without a key, groups can only be found among neighbours.
        boolean readsInOrder = key == null || (sorted && !isNested(program) && cache == null);
        if (key != null) {
            arrange(context, key, readsInOrder, isOnePerGroup);
        }
        return new Summary(
                key,
                readsInOrder,
                context.get(Common.CHECK_SORT).flag(),
                mayBeUnsorted ? context.get(Common.MAX_CORE).size() : OptionalLong.empty(),
                form,
                program,
                null,
                inputDefaults,
                cache,
                Rejects.threshold(context));
    }

    public Summary selecting(Setting test) {
        if (test.isSet() && program.has(Stages.INPUT_SELECT)) {
            throw test.invalid("the transform has a function named input_select too; keep one of them");
        }
        return new Summary(
                key, sortedInput, checkSort, maxCore, form, program, test.condition(), inputDefaults, cache, threshold);
    }

    private static boolean isNested(CheckedProgram program) {
        return program.program().has(EntryPoint.inner(program.functions().get(0)));
    }

    private static boolean declares(CheckContext context, Parameter parameter) {
        return context.shape().parameter(parameter.name()).isPresent();
    }

    private static void arrange(CheckContext context, Key key, boolean sorted, boolean isOnePerGroup) {
        Arrangement arrangement = context.arrangement().needsTogether("in", key);
        if (isOnePerGroup) {
            arrangement.summarizes("in", key);
        }
        if (sorted) {
            arrangement.needsSorted("in", key, context.get(Common.CHECK_SORT).flag());
        } else if (isOnePerGroup && !key.fields().isEmpty()) {
            arrangement.reorders();
        }
    }
}
