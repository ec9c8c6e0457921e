package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import org.jspecify.annotations.Nullable;

/** The next selected record of a sorted input. */
public final class SortedCursor {
    public final KeyGroups keys;
    /** What follows is valid once {@link #load} has returned true, unless the input has ended. */
    public RecordBuffer records = new RecordBuffer(0, 0);

    public int record;
    public long number;
    public boolean startsGroup;
    public boolean ended;

    private final @Nullable Call select;
    private final Rejector rejector;
    private @Nullable Batch batch;
    private int position;
    private boolean loaded;

    public SortedCursor(KeyGroups keys, @Nullable Call select, Rejector rejector) {
        this.keys = keys;
        this.select = select;
        this.rejector = rejector;
    }

    public void accept(Batch next) {
        batch = next;
        records = next.records();
        position = 0;
    }

    /** Returns false if another batch is needed first. */
    public boolean load() {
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

    public void skip() {
        loaded = false;
    }
}
