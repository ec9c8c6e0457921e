package headwater.components.summary;

import headwater.dml.bytes.RecordBuffer;
import java.util.function.IntConsumer;

/**
 * One worker's way of folding records into a group's state: {@link #width} bytes that start as zeros. A method that
 * rejects its record leaves the state as it was.
 */
interface Fold {
    int width();

    void add(byte[] state, int at, RecordBuffer records, int record, long number);

    /** Adds the output for the state and the group's latest record to the buffer. */
    void finish(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out);

    /** As {@link #finish}, for the output of a group that has ended. */
    default void finishGroup(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out) {
        finish(state, at, records, record, out);
    }

    /** A fold whose state can be kept in a file. */
    interface Lasting extends Fold {
        /** Gives the place of each of the state's cells. */
        void cells(byte[] state, int at, IntConsumer found);
    }
}
