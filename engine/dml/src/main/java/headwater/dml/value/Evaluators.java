package headwater.dml.value;

import headwater.dml.type.Formula;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A record's evaluator for each of its formulas. They are mostly asked for in the same order for every record. */
final class Evaluators {
    private final IdentityHashMap<Formula, Known> all = new IdentityHashMap<>();
    private @Nullable Known latest;

    private static final class Known {
        final Formula formula;
        final Evaluable.Evaluator evaluator;

        /** The one that was asked for after it, last time. */
        Known next = this;

        Known(Formula formula) {
            this.formula = formula;
            evaluator = ((Evaluable) formula).newEvaluator();
        }
    }

    Evaluable.Evaluator of(Formula formula) {
        Known known = latest;
        if (known != null && known.formula == formula) {
            return known.evaluator;
        }
        known = known != null && known.next.formula == formula ? known.next : find(formula);
        latest = known;
        return known.evaluator;
    }

    private Known find(Formula formula) {
        Known known = all.computeIfAbsent(formula, Known::new);
        if (latest != null) {
            latest.next = known;
        }
        return known;
    }
}
