package headwater.components.summary;

import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.dml.DmlPackage;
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
import org.jspecify.annotations.Nullable;

/**
 * The settings of a component that summarises groups: Rollup or Scan.
 *
 * @param key null when {@value #KEY_CHANGE} finds the groups
 * @param temporary the package's {@code temporary_type}; null in the template form
 * @param function the name of the main function
 * @param program has the main function; in the expanded form {@value #INITIALIZE} and {@value #FINALIZE}; and those of
 *     the others that are in use
 */
public record Summary(
        @Nullable Key key,
        boolean sortedInput,
        boolean checkSort,
        OptionalLong maxCore,
        @Nullable Type temporary,
        String function,
        CheckedProgram program,
        Threshold threshold) {

    static final String INITIALIZE = "initialize";
    static final String FINALIZE = "finalize";
    static final String INPUT_SELECT = "input_select";
    static final String OUTPUT_SELECT = "output_select";
    static final String KEY_CHANGE = "key_change";

    private static final Parameter KEY_METHOD = Parameter.choice(
            "key-method",
            "How groups are found.",
            Parameter.option("key-specifier", "By a key"),
            Parameter.option("key-change-function", "By the function key_change(previous, current)"));
    public static final Parameter KEY = Parameter.key(
                    "key", "in", "The fields that records of a group share; {} makes one group.")
            .required()
            .when(KEY_METHOD, "key-specifier");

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
                        Common.MAX_CORE),
                List.of("incremental-cache", "input-defaults"));
    }

    /**
     * Checks a component declared with {@link #part}.
     *
     * @param function the name of its main function
     * @param makers functions to be called with no argument for an output record
     */
    public static Summary check(CheckContext context, Setting transform, String function, List<String> makers) {
        boolean sorted = context.get(Common.SORTED_INPUT).flag();
        boolean byKey = context.get(KEY_METHOD).is("key-specifier");
        if (!byKey && !sorted) {
            throw context.get(KEY_METHOD)
                    .invalid("key_change compares neighbours, so it needs sorted-input to be true");
        }
        Key key = byKey ? context.get(KEY).key() : null;
        if (key != null) {
            arrange(context, key, sorted, function.equals("rollup"));
        }
        DmlPackage definitions = transform.transform();
        Type temporary = definitions.type("temporary_type").orElse(null);
        if (temporary == null && definitions.defines(INITIALIZE) && definitions.defines(FINALIZE)) {
            throw transform.invalid("initialize and finalize need a type named temporary_type");
        }
        Type in = context.format("in");
        Type out = context.format("out");
        List<EntryPoint> calls = new ArrayList<>();
        if (temporary == null) {
            calls.add(EntryPoint.template(function, in, out));
        } else {
            calls.add(EntryPoint.of(INITIALIZE, List.of(in), temporary));
            calls.add(EntryPoint.of(function, List.of(temporary, in), temporary));
            calls.add(EntryPoint.of(FINALIZE, List.of(temporary, in), out));
        }
        if (definitions.defines(INPUT_SELECT)) {
            calls.add(EntryPoint.condition(INPUT_SELECT, List.of(in)));
        }
        if (definitions.defines(OUTPUT_SELECT)) {
            calls.add(EntryPoint.condition(OUTPUT_SELECT, List.of(out)));
        }
        if (!byKey) {
            calls.add(EntryPoint.condition(KEY_CHANGE, List.of(in, in)));
        }
        for (String maker : makers) {
            calls.add(EntryPoint.of(maker, List.of(), out));
        }
        return new Summary(
                key,
                sorted,
                context.get(Common.CHECK_SORT).flag(),
                context.get(Common.MAX_CORE).size(),
                temporary,
                function,
                transform.program(calls),
                Rejects.threshold(context));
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
