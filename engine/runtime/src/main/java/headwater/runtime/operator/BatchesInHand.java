package headwater.runtime.operator;

import headwater.runtime.batch.Batch;
import org.jspecify.annotations.Nullable;

/** Gives batches to a {@link Merger}, and holds each until the next of its input has been taken. */
public final class BatchesInHand {
    private final @Nullable Batch[] held;

    public BatchesInHand(int inputs) {
        held = new Batch[inputs];
    }

    /** Takes over the batch; null is the end of the input. */
    public void give(Merger merger, int input, @Nullable Batch batch) {
        Batch previous = held[input];
        held[input] = batch;
        if (batch == null) {
            merger.end(input);
        } else {
            merger.accept(input, batch);
        }
        if (previous != null) {
            previous.release();
        }
    }
}
