package headwater.components.writing;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.operator.Context;

/** Writes records as lines of UTF-8 text. It belongs to one thread. */
public interface RecordEncoder {
    /** Appends what a file has before its records. */
    default void header(ByteSink out) {}

    /** Appends a record and its line end. After a {@link DmlException}, part of it may have been appended. */
    void write(RecordBuffer records, int record, ByteSink out);

    /** Tells the runtime what it has counted since the last call. */
    default void report(Context context) {}
}
