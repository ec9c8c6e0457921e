package headwater.components.joining;

import headwater.dml.bytes.RecordBuffer;

/** One input's records for the key in hand. It can be gone through any number of times. */
abstract class Matches {
    /** The current record, and its number in its input. */
    RecordBuffer records;

    int record;
    long number;
    /** Whether the input has any record for the key. */
    boolean present;

    Matches(int slots) {
        records = new RecordBuffer(slots, 0);
    }

    /** Moves to the first record. There must be one. */
    abstract void first();

    abstract boolean next();

    /** The one record of an input that streams past the others. */
    static final class One extends Matches {
        One() {
            super(0);
        }

        @SuppressWarnings("ReferenceEquality") // Storing a reference costs a write barrier.
        void set(RecordBuffer source, int index, long inputNumber) {
            if (records != source) {
                records = source;
            }
            record = index;
            number = inputNumber;
            present = true;
        }

        @Override
        void first() {}

        @Override
        boolean next() {
            return false;
        }
    }
}
