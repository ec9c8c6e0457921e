package headwater.components.shared;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.type.Key;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.failure.Cause;
import org.jspecify.annotations.Nullable;

/** Groups by runs of equal keys. */
public final class KeyGroups implements Groups {
    private final KeyEncoder encoder;
    private final @Nullable Key sortedOn;
    private ByteSink latest = new ByteSink(0);
    private ByteSink next = new ByteSink(0);
    private boolean started;
    private boolean wentBack;
    private String advice = "Sort it first, or set check-sort=false if it is only grouped.";

    /** @param sortedOn if given, a record out of order fails the job */
    public KeyGroups(KeyEncoder encoder, @Nullable Key sortedOn) {
        this.encoder = encoder;
        this.sortedOn = sortedOn;
    }

    /** For a component that has no {@code check-sort}, or that needs more than grouped input. */
    public KeyGroups advising(String onDisorder) {
        advice = onDisorder;
        return this;
    }

    /** The key of the latest group. */
    public ByteSink key() {
        return latest;
    }

    /** Whether the latest group belongs before the one that it follows. */
    public boolean wentBack() {
        return wentBack;
    }

    public int compareKeys(KeyGroups other) {
        return KeyBytes.compare(latest, other.latest);
    }

    /** Goes on as though the latest group had this record's key, which must be valid. */
    public void follow(RecordBuffer records, int record) {
        latest.size = 0;
        encoder.write(records, record, latest);
        started = true;
    }

    @Override
    public boolean starts(RecordBuffer records, int record) {
        next.size = 0;
        KeyOf.append(encoder, records, record, next);
        int order = started ? KeyBytes.compare(next, latest) : 1;
        if (order == 0) {
            return false;
        }
        if (order < 0 && sortedOn != null) {
            throw new Rejected(Cause.abort("the input is not sorted on " + sortedOn + ": this record belongs before the"
                    + " one it follows. " + advice));
        }
        ByteSink spare = latest;
        latest = next;
        next = spare;
        started = true;
        wentBack = order < 0;
        return true;
    }
}
