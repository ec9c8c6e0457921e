package headwater.components.writing;

import headwater.dml.bytes.ByteFlags;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.Slot;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds records that would be read back as something else, such as one with a value that holds its delimiter. A stretch
 * of records with no more delimiter bytes than its format gives it is cleared at once, which is the usual case.
 */
public final class ReadBackCheck {

    private final RecordLayout layout;
    private final boolean asLines;
    /** Whether every slot is fixed or delimited. */
    private final boolean flat;

    private final byte[][] delimiters;
    private final byte[] watchedBytes;
    private final ByteFlags flags = new ByteFlags();
    private final int perRecord;
    private final boolean endsInReturn;

    public ReadBackCheck(RecordLayout layout, boolean asLines) {
        this.layout = layout;
        this.asLines = asLines;
        delimiters = new byte[layout.slots()][];
        BitSet watched = new BitSet();
        boolean allFlat = true;
        for (int index = 0; index < delimiters.length; index++) {
            Slot slot = layout.slot(index);
            delimiters[index] = slot.delimiter();
            allFlat &= slot.framing() != Slot.Framing.OTHER;
            if (delimiters[index].length > 0) {
                watched.set(delimiters[index][0] & 0xFF);
            }
        }
        flat = allFlat;
        byte[] last = asLines ? delimiters[delimiters.length - 1] : new byte[0];
        endsInReturn = last.length > 1 && last[last.length - 2] == '\r';
        int expected = asLines && last.length == 0 ? 1 : 0;
        if (asLines) {
            watched.set('\n');
        }
        for (byte[] delimiter : delimiters) {
            for (byte part : delimiter) {
                expected += watched.get(part & 0xFF) ? 1 : 0;
            }
        }
        perRecord = expected;
        watchedBytes = new byte[watched.cardinality()];
        for (int value = watched.nextSetBit(0), index = 0; value >= 0; value = watched.nextSetBit(value + 1)) {
            watchedBytes[index++] = (byte) value;
        }
    }

    /** Whether all the buffer's records are sure to read back. If not, ask about each. */
    public boolean clears(RecordBuffer records) {
        if (!flat) {
            return false;
        }
        long found = 0;
        for (int index = 0; index < watchedBytes.length; index += 2) {
            byte second = watchedBytes[Math.min(index + 1, watchedBytes.length - 1)];
            found += flags.count(
                    records.data, records.start(0), records.start(records.count), watchedBytes[index], second);
        }
        return found == (long) perRecord * records.count && (!asLines || linesEndWell(records));
    }

    /** Why the record would not read back, or null if it would. */
    public @Nullable String objection(RecordBuffer records, int record) {
        return flat && clears(records, record) ? null : layout.whyUnreadable(records, record, asLines);
    }

    private boolean clears(RecordBuffer records, int record) {
        for (int slot = 0, bound = record * records.slots; slot < delimiters.length; slot++, bound++) {
            byte[] delimiter = delimiters[slot];
            int end = records.bounds[bound + 1] - delimiter.length;
            if (delimiter.length > 0 && Words.indexOf(records.data, records.bounds[bound], end, delimiter[0]) >= 0) {
                return false;
            }
        }
        return !asLines
                || (endsWell(records, record)
                        && Words.indexOf(records.data, records.start(record), records.end(record) - 1, (byte) '\n')
                                < 0);
    }

    private boolean linesEndWell(RecordBuffer records) {
        for (int record = 0; record < records.count; record++) {
            if (!endsWell(records, record)) {
                return false;
            }
        }
        return true;
    }

    private boolean endsWell(RecordBuffer records, int record) {
        int end = records.end(record);
        return records.data[end - 1] == '\n'
                && (endsInReturn || end - 1 == records.start(record) || records.data[end - 2] != '\r');
    }
}
