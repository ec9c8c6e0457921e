package headwater.runtime.memory;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.value.Bytes;
import java.util.BitSet;

/**
 * Packs a record and its slot boundaries into one run of bytes, a row: a header with each slot's length, then the slots.
 * The header is a flag and a byte per slot, or for a long record four bytes per slot. Slots that nobody will read can be
 * left out; they come back empty.
 */
public final class RowCodec {
    private static final int LONGEST_SHORT_RECORD = 255;
    private static final byte SHORT = 0;
    private static final byte LONG = 1;

    private final int slots;
    private final int[] kept;
    private final boolean[] isKept;
    /** Pairs of first slot and slot after the last, for each run of adjacent kept slots. */
    private final int[] runs;

    public RowCodec(int slots, BitSet keptSlots) {
        this.slots = slots;
        kept = new int[keptSlots.cardinality()];
        isKept = new boolean[slots];
        int runCount = 0;
        for (int slot = keptSlots.nextSetBit(0), index = 0; slot >= 0; slot = keptSlots.nextSetBit(slot + 1)) {
            kept[index++] = slot;
            isKept[slot] = true;
            runCount += keptSlots.get(slot + 1) ? 0 : 1;
        }
        runs = new int[2 * runCount];
        for (int index = 0, slot = 0; index < runs.length; index += 2) {
            runs[index] = keptSlots.nextSetBit(slot);
            slot = keptSlots.nextClearBit(runs[index]);
            runs[index + 1] = slot;
        }
    }

    public static RowCodec whole(int slots) {
        BitSet all = new BitSet();
        all.set(0, slots);
        return new RowCodec(slots, all);
    }

    public int slots() {
        return slots;
    }

    public boolean keepsAll() {
        return kept.length == slots;
    }

    public boolean keeps(int slot) {
        return isKept[slot];
    }

    public int size(RecordBuffer records, int record) {
        int[] bounds = records.bounds;
        int first = record * slots;
        int bytes = 0;
        for (int run = 0; run < runs.length; run += 2) {
            bytes += bounds[first + runs[run + 1]] - bounds[first + runs[run]];
        }
        return 1 + bytes + (bytes > LONGEST_SHORT_RECORD ? Integer.BYTES * kept.length : kept.length);
    }

    /** How many of a record's bytes a row of that {@link #size} leaves out. */
    public int omitted(RecordBuffer records, int record, int size) {
        int header = 1 + (size - 1 - kept.length <= LONGEST_SHORT_RECORD ? kept.length : Integer.BYTES * kept.length);
        return records.end(record) - records.start(record) - (size - header);
    }

    /** Writes the row, whose {@link #size} the caller has made room for. What follows it may be spoilt. */
    public void pack(RecordBuffer records, int record, int size, byte[] target, int start) {
        int[] bounds = records.bounds;
        int first = record * slots;
        int at = start + 1;
        if (size - 1 - kept.length <= LONGEST_SHORT_RECORD) {
            target[start] = SHORT;
            putShortLengths(bounds, first, target, at);
            at += kept.length;
        } else {
            target[start] = LONG;
            for (int slot : kept) {
                Words.putInt(target, at, bounds[first + slot + 1] - bounds[first + slot]);
                at += Integer.BYTES;
            }
        }
        for (int run = 0; run < runs.length; run += 2) {
            int from = bounds[first + runs[run]];
            int length = bounds[first + runs[run + 1]] - from;
            Words.copy(records.data, from, target, at, length);
            at += length;
        }
    }

    private void putShortLengths(int[] bounds, int first, byte[] target, int at) {
        if (keepsAll()) {
            for (int slot = 0, end = bounds[first]; slot < slots; slot++) {
                int start = end;
                end = bounds[first + slot + 1];
                target[at + slot] = (byte) (end - start);
            }
        } else {
            for (int index = 0; index < kept.length; index++) {
                target[at + index] = (byte) (bounds[first + kept[index] + 1] - bounds[first + kept[index]]);
            }
        }
    }

    public void pack(RecordBuffer records, int record, ByteSink target) {
        int size = size(records, record);
        pack(records, record, size, target.reserve(size), target.size);
        target.size += size;
    }

    /** Adds the row's record to the buffer, and returns where the row ends. */
    public int unpack(byte[] source, int start, RecordBuffer target) {
        int first = target.begin();
        int at = findEnds(source, start, target.bounds, first, target.size);
        int length = target.bounds[first + slots - 1] - target.size;
        Bytes.append(target, source, at, length);
        target.commit();
        return at + length;
    }

    /** Fills in the boundaries of a whole row's slots where they lie, so that it can be viewed without a copy. */
    public void locate(byte[] source, int start, int[] bounds) {
        bounds[0] = start + 1 + (source[start] == SHORT ? slots : Integer.BYTES * slots);
        findEnds(source, start, bounds, 1, bounds[0]);
    }

    /** Stores where each slot ends if the first starts at the origin, and returns where the row's header ends. */
    private int findEnds(byte[] source, int start, int[] bounds, int first, int origin) {
        int end = origin;
        int at = start + 1;
        if (source[start] == SHORT && keepsAll()) {
            for (int slot = 0; slot < slots; slot++) {
                end += source[at + slot] & 0xFF;
                bounds[first + slot] = end;
            }
            at += slots;
        } else {
            boolean isShort = source[start] == SHORT;
            for (int slot = 0; slot < slots; slot++) {
                if (isKept[slot]) {
                    end += isShort ? source[at] & 0xFF : Words.getInt(source, at);
                    at += isShort ? 1 : Integer.BYTES;
                }
                bounds[first + slot] = end;
            }
        }
        return at;
    }
}
