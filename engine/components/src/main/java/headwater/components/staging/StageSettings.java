package headwater.components.staging;

import headwater.graph.component.CheckedProgram;
import headwater.runtime.operator.Threshold;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a Transformer.
 *
 * @param program has those of {@value #STAGE}, {@value #LOOP_WHILE} and {@value #LOOP} that are defined, and the
 *     functions of the outputs
 */
public record StageSettings(
        CheckedProgram program,
        List<Derivation> outputs,
        @Nullable CheckedProgram inputDefaults,
        OptionalLong maxCore,
        Threshold threshold) {

    public static final String STAGE = "stage";
    public static final String LOOP_WHILE = "loop_while";
    public static final String LOOP = "loop";

    /** The names of one output's functions, of which the constraint need not be defined. */
    public record Derivation(String constraint, String derive) {}
}
