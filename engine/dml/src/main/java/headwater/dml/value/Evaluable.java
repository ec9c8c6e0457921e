package headwater.dml.value;

import headwater.dml.type.Formula;
import org.jspecify.annotations.Nullable;

/** A formula that can be run. Every formula that the checker makes is one. */
public interface Evaluable extends Formula {
    /** Its value if that is known without running anything. It is shared, so it must not be changed. */
    @Nullable
    Register constant();

    Evaluator newEvaluator();

    /** Runs a formula, on one thread. */
    interface Evaluator {
        /** The value for the record whose field has the formula; null for NULL. */
        @Nullable
        Register evaluate(RecordRegister scope);
    }
}
