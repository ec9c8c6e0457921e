package headwater.dml.typed;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry point after checking.
 *
 * @param main for a template, the half that makes the output
 * @param prepare for a template, the half that evaluates the aggregates' arguments
 * @param inner for a template that nests aggregates, the inner ones: a template whose {@code main} is {@code prepare}
 */
public record CheckedEntry(
        Procedure main,
        @Nullable Procedure prepare,
        List<AggregateUse> aggregates,
        @Nullable CheckedEntry inner) {
    public static CheckedEntry of(Procedure main) {
        return new CheckedEntry(main, null, List.of(), null);
    }
}
