package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;

/** Finds where groups of adjacent records begin. */
public interface Groups {
    /** Whether the record, which follows the last one given, starts a group. Throws {@link Rejected}. */
    boolean starts(RecordBuffer records, int record);

    /** Groups by a function of the previous and the current record. */
    static Groups byChange(Call keyChange, int slots) {
        RecordBuffer previous = new RecordBuffer(slots, 0);
        return (records, record) -> {
            boolean starts = previous.count == 0
                    || keyChange.with(0, previous, 0).with(1, records, record).isTrue();
            previous.truncate(0);
            previous.add(records, record);
            return starts;
        };
    }
}
