package headwater.runtime.failure;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An input record that something went wrong with. It is described only later, and only if someone will read it, since a
 * worker may not know how many records came before its batch.
 */
public interface Culprit {
    /** The port that the record came in by. */
    String inputPort();

    /** The port that takes the message about it. */
    String errorPort();

    /** The record's number, as its batch gave it. */
    long number();

    /** Where the record is, such as {@code record 4}, given its true number. */
    String place(long number);

    /** What the record holds. */
    String contents();

    /** The same, a field at a time. */
    default Map<String, String> fields() {
        return Map.of("", contents());
    }

    /** The bytes that went to the reject port, if any did. */
    default @Nullable ByteSink rejected() {
        return null;
    }

    /** The record for the error port, in that port's format; null for the usual line. */
    default @Nullable RecordBuffer errorRecord() {
        return null;
    }
}
