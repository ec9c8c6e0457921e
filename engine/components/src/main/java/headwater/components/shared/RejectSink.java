package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.failure.Cause;

/** Takes an input record that cannot be processed. */
public interface RejectSink {
    void reject(RecordBuffer records, int record, long number, Cause cause);
}
