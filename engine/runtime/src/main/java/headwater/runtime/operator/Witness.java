package headwater.runtime.operator;

import headwater.dml.bytes.RecordBuffer;
import headwater.graph.component.Reporting;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import org.jspecify.annotations.Nullable;

/**
 * Follows one running component, to write its log and its error ports. Unless a method says otherwise, it is called in
 * the order of the input and by one thread at a time, like a {@linkplain Context#whenInOrder ordered action}.
 */
public interface Witness {
    Witness NONE = new Witness() {};

    /** Called when the component has written its script, so that steps can be added after its own. */
    default void planned() {}

    /** Whether it is to be told of batches and rejects. If not, it costs nothing. */
    default boolean keepsLog() {
        return false;
    }

    default void received(String port, Batch batch) {}

    default void sent(String port, Batch batch) {}

    default void rejected(String message, boolean excused) {}

    /** Takes an event that the component's DML wrote. */
    default void logged(String type, String text) {}

    /** The record for an error port; null for the usual line. */
    default @Nullable RecordBuffer errorRecord(String port, Cause cause, String place) {
        return null;
    }

    /** Checked reporting that can run. */
    interface Maker extends Reporting.Checked {
        /** Called before the component writes its script. */
        Witness newWitness(Plan plan);
    }
}
