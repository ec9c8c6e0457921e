package headwater.cli.files;

import headwater.components.writing.RecordEncoder;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;

/** One way of printing records. */
interface Listing {
    default void begin(ByteSink out) {}

    /** Throws a DML error if the record cannot be shown this way. */
    void add(long number, RecordBuffer records, int record, ByteSink out);

    default void end(ByteSink out) {}

    /** As a component would write them. */
    record Encoded(RecordEncoder encoder) implements Listing {
        @Override
        public void begin(ByteSink out) {
            encoder.header(out);
        }

        @Override
        public void add(long number, RecordBuffer records, int record, ByteSink out) {
            encoder.write(records, record, out);
        }
    }
}
