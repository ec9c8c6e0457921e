package headwater.components.joining;

import headwater.components.shared.Call;
import headwater.components.shared.KeyGroups;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import org.jspecify.annotations.Nullable;

/** The next selected record of a sorted input. */
final class SortedCursor {
    final KeyGroups keys;
    /** What follows is valid once {@link #load} has returned true, unless the input has ended. */
    RecordBuffer records = new RecordBuffer(0, 0);

    int record;
    long number;
    boolean startsGroup;
    boolean ended;

    private final @Nullable Call select;
    private final Rejector rejector;
    private @Nullable Batch batch;
    private int position;
    private boolean loaded;

    SortedCursor(KeyGroups keys, @Nullable Call select, Rejector rejector) {
        this.keys = keys;
        this.select = select;
        this.rejector = rejector;
    }

    void accept(Batch next) {
        batch = next;
        records = next.records();
        position = 0;
    }

    /** Returns false if another batch is needed first. */
    boolean load() {
        while (!loaded && !ended) {
            if (batch == null || position == batch.count()) {
                return false;
            }
            record = batch.record(position);
            number = batch.number(position++);
            try {
                if (select == null || select.with(0, records, record).isTrue()) {
                    startsGroup = keys.starts(records, record);
                    loaded = true;
                }
            } catch (Rejected rejected) {
                rejector.reject(records, record, number, rejected.cause());
            }
        }
        return true;
    }

    void skip() {
        loaded = false;
    }
}
