package headwater.dml.host;

import headwater.dml.value.RecordRegister;

/** What a Transformer does for the functions that only it has. */
public interface Stage {
    /** Counts the passes for the input record, from 1; 0 before the first. */
    long iteration();

    /** Queues the input record, and returns the queue's length. */
    long save();

    /** Makes the oldest queued record the input, and returns how many were taken since the queue was last empty. */
    long takeSaved();

    /** Makes the register view the record that arrived last, or the one after it. Returns false if there is none. */
    boolean viewArrival(RecordRegister into, boolean next);
}
