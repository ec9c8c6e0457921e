package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.Slot;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import java.util.List;

/** Finds the records of a format in which every slot has one size, by arithmetic alone. Threads share it. */
final class FixedRecords implements Framing {
    private final RecordLayout layout;
    private final int recordBytes;
    private final int[] ends;

    FixedRecords(RecordLayout layout) {
        this.layout = layout;
        recordBytes = layout.fixedSize();
        ends = new int[layout.slots()];
        for (int slot = 0, end = 0; slot < ends.length; slot++) {
            end += layout.slot(slot).size();
            ends[slot] = end;
        }
    }

    static boolean suits(RecordLayout layout) {
        for (int slot = 0; slot < layout.slots(); slot++) {
            if (layout.slot(slot).framing() != Slot.Framing.FIXED) {
                return false;
            }
        }
        return layout.fixedSize() > 0 && layout.fixedSize() <= Lines.LONGEST;
    }

    /** The most bytes of whole records that fit in that many, but no less than one record's. */
    int blockBytes(int wanted) {
        return Math.max(1, wanted / recordBytes) * recordBytes;
    }

    @Override
    public int lastCut(byte[] data, int end) {
        return end - end % recordBytes;
    }

    @Override
    public boolean isText() {
        return false;
    }

    /** Takes over a block, in which only the file's last record can be cut short. */
    void parse(PooledBuffer block, Context context, String file, long recordsBefore) {
        int count = block.size / recordBytes;
        int[] bounds = block.reserveBounds(count * ends.length + 1);
        for (int record = 0; record < count; record++) {
            int start = record * recordBytes;
            int first = record * ends.length + 1;
            for (int slot = 0; slot < ends.length; slot++) {
                bounds[first + slot] = start + ends[slot];
            }
        }
        block.count = count;
        int whole = count * recordBytes;
        JobFailure failure = whole < block.size ? cutShort(block, whole, file, recordsBefore) : null;
        block.size = whole;
        context.advance(count);
        context.output("read").send(block);
        if (failure != null) {
            throw failure;
        }
    }

    private JobFailure cutShort(RecordBuffer block, int start, String file, long recordsBefore) {
        int left = block.size - start;
        int slot = 0;
        while (ends[slot] <= left) {
            slot++;
        }
        Slot cut = layout.slot(slot);
        String reason = (cut.path().isEmpty() ? "" : "field " + cut.path() + ": ") + "the data ends after "
                + (left - ends[slot] + cut.size()) + " of the field's " + cut.size() + " bytes";
        String contents = FilePlace.show(block.data, start, block.size);
        return new JobFailure(Cause.abort(reason), List.of(new FilePlace(file, "record", recordsBefore, 1, contents)));
    }
}
