package headwater.runtime.job;

import headwater.runtime.debug.Tap;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.StagedOutputs;
import headwater.runtime.journal.Transaction;
import headwater.runtime.operator.Inputs;
import headwater.runtime.tracking.Evidence;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a job lends to the components of one phase.
 *
 * @param changes null in a preview, which makes none
 */
record Services(
        JobOptions options,
        @Nullable Changes changes,
        Inputs inputs,
        Evidence evidence,
        Function<Route, List<Tap>> taps) {
    /** The ways to change files and databases. */
    record Changes(Transaction transaction, StagedOutputs outputs, Participants participants) {}

    Changes requireChanges() {
        if (changes == null) {
            throw new JobFailure("it writes, which a preview never does");
        }
        return changes;
    }

    Services untapped() {
        return new Services(options, changes, inputs, evidence, route -> List.of());
    }
}
