package headwater.runtime.job;

import headwater.runtime.debug.Tap;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.Outputs;
import headwater.runtime.operator.Inputs;
import headwater.runtime.operator.Participant;
import headwater.runtime.tracking.Evidence;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a job lends to the components of one phase.
 *
 * @param changes null in a preview, which makes none
 */
public record Services(
        JobOptions options,
        @Nullable Changes changes,
        Inputs inputs,
        Evidence evidence,
        Function<Route, List<Tap>> taps) {
    /** The ways to change files and databases. */
    public record Changes(Outputs outputs, Function<Participant.Maker, Participant> participants) {}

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
