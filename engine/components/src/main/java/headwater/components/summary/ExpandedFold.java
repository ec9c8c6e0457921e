package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.program.Instance;
import headwater.runtime.aggregate.Cells;
import headwater.runtime.aggregate.RowCell;
import headwater.runtime.memory.RowCodec;

/** The expanded form: functions that start, update and finish a temporary record, which is the state. */
final class ExpandedFold implements Fold {
    private final Call initialize;
    private final Call update;
    private final Call finalize;
    private final RowCell temporary;
    private final RecordBuffer updated;

    ExpandedFold(Logic logic, Instance instance, String function, int temporarySlots, Cells cells) {
        initialize = logic.call(instance, Summary.INITIALIZE);
        update = logic.call(instance, function);
        finalize = logic.call(instance, Summary.FINALIZE);
        temporary = new RowCell(cells, RowCodec.whole(temporarySlots));
        updated = new RecordBuffer(temporarySlots, 0);
    }

    @Override
    public int width() {
        return Cells.WIDTH;
    }

    @Override
    public void add(byte[] state, int at, RecordBuffer records, int record, long number) {
        RecordBuffer old = temporary.load(state, at);
        if (old.count == 0) {
            initialize.with(0, records, record).emit(old);
        }
        updated.truncate(0);
        update.with(0, old, 0).with(1, records, record).emit(updated);
        temporary.store(state, at, updated, 0);
    }

    @Override
    public void finish(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out) {
        finalize.with(0, temporary.load(state, at), 0).with(1, records, record).emit(out);
    }
}
