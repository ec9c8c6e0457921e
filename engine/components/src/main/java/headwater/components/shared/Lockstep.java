package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Merger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes one record from each of the numbered inputs at a time, until all of them have ended. */
public abstract class Lockstep implements Merger {
    private final @Nullable Batch[] batches;
    private final int[] positions;
    private final boolean[] ended;
    private int running;

    protected Lockstep(int inputs) {
        batches = new Batch[inputs];
        positions = new int[inputs];
        ended = new boolean[inputs];
        running = inputs;
    }

    /** The ports {@code in0}, {@code in1} and so on. */
    public static List<Input> inputs(int count) {
        List<Input> inputs = new ArrayList<>();
        for (int input = 0; input < count; input++) {
            inputs.add(Input.of("in" + input));
        }
        return inputs;
    }

    /** Takes the records in hand, of which there is at least one. */
    protected abstract void step();

    /** Whether the input has a record in this step. */
    protected final boolean has(int input) {
        return !ended[input];
    }

    protected final RecordBuffer records(int input) {
        return batch(input).records();
    }

    protected final int record(int input) {
        return batch(input).record(positions[input]);
    }

    protected final long number(int input) {
        return batch(input).number(positions[input]);
    }

    @Override
    public final int wanted() {
        for (int input = 0; input < ended.length; input++) {
            if (has(input) && left(input) == 0) {
                return input;
            }
        }
        return FINISHED;
    }

    @Override
    public final void accept(int input, Batch batch) {
        batches[input] = batch;
        positions[input] = 0;
        stepAll();
    }

    @Override
    public final void end(int input) {
        ended[input] = true;
        if (--running > 0) {
            stepAll();
        }
    }

    private void stepAll() {
        int steps = Integer.MAX_VALUE;
        for (int input = 0; input < ended.length; input++) {
            steps = has(input) ? Math.min(steps, left(input)) : steps;
        }
        for (; steps > 0; steps--) {
            step();
            for (int input = 0; input < positions.length; input++) {
                positions[input]++;
            }
        }
    }

    private int left(int input) {
        return batches[input] == null ? 0 : batch(input).count() - positions[input];
    }

    private Batch batch(int input) {
        return Objects.requireNonNull(batches[input]);
    }
}
