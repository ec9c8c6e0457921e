package headwater.components.staging;

import headwater.dml.bytes.RecordBuffer;

/** Points at an input record: in its batch, or in a copy of its own. */
final class Held {
    private final RecordBuffer own;

    RecordBuffer records;
    int record;
    long number;

    Held(int slots) {
        own = new RecordBuffer(slots, 0);
        records = own;
    }

    Held at(RecordBuffer buffer, int index, long inputNumber) {
        records = buffer;
        record = index;
        number = inputNumber;
        return this;
    }

    /** Copies a record that is in another buffer. */
    Held copy(Held other) {
        own.truncate(0);
        own.add(other.records, other.record);
        return at(own, 0, other.number);
    }

    Held takeFrom(SavedRecords queue) {
        own.truncate(0);
        return at(own, 0, queue.take(own));
    }
}
