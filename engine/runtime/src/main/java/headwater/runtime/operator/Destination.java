package headwater.runtime.operator;

import headwater.dml.bytes.RecordBuffer;

/** Where a worker puts the records that it makes. */
public interface Destination {
    /** The buffer to add the next record to. */
    RecordBuffer buffer();

    /** Says that a record was added, made from the input record with that number. */
    void added(long inputNumber);
}
