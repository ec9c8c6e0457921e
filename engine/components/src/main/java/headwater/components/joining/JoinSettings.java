package headwater.components.joining;

import headwater.dml.keybytes.KeyedFormat;
import headwater.graph.component.CheckedProgram;
import headwater.runtime.operator.Threshold;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The settings of a Join. */
public record JoinSettings(
        List<Side> sides,
        CheckedProgram transform,
        boolean sortedInput,
        boolean checkSort,
        int driving,
        boolean maintainOrder,
        boolean sqlNullComparisons,
        OptionalLong maxCore,
        Threshold threshold) {

    /** One input. Its key has as many fields as every other's, of types that compare. */
    public record Side(
            KeyedFormat keyed,
            boolean matchRequired,
            boolean dedup,
            @Nullable CheckedProgram select) {}
}
