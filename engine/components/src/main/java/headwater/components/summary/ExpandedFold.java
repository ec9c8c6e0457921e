package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.components.shared.Stages;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.program.Program;
import headwater.dml.type.Type;
import headwater.runtime.aggregate.Cells;
import headwater.runtime.aggregate.RowCell;
import headwater.runtime.memory.RowCodec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/** The expanded form: functions that start, update and finish a temporary record, which is the state. */
final class ExpandedFold implements Fold.Lasting {
    private final Call initialize;
    private final Call update;
    private final Call finalize;
    private final Call finalizeGroup;
    private final RowCell temporary;
    private final RecordBuffer updated;

    private ExpandedFold(Expanded form, Logic logic, Instance instance, Cells cells) {
        int temporarySlots = RecordLayout.of(form.temporary).slots();
        initialize = logic.call(instance, Stages.INITIALIZE);
        update = logic.call(instance, form.function);
        finalize = logic.call(instance, form.ofRecord.maker());
        finalizeGroup = logic.call(instance, form.ofGroup.maker());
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
    public void cells(byte[] state, int at, IntConsumer found) {
        found.accept(at);
    }

    @Override
    public void finish(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out) {
        finalize.with(0, temporary.load(state, at), 0).with(1, records, record).emit(out);
    }

    @Override
    public void finishGroup(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out) {
        finalizeGroup
                .with(0, temporary.load(state, at), 0)
                .with(1, records, record)
                .emit(out);
    }

    static final class Expanded extends Form {
        private final String function;
        private final Type temporary;
        private final Type in;
        private final Ending ofRecord;
        private final Ending ofGroup;

        /** The two endings are the same where there is one output. */
        Expanded(String function, Type temporary, Type in, Ending ofRecord, Ending ofGroup) {
            this.function = function;
            this.temporary = temporary;
            this.in = in;
            this.ofRecord = ofRecord;
            this.ofGroup = ofGroup;
        }

        @Override
        List<EntryPoint> calls() {
            List<Type> arguments = List.of(temporary, in);
            List<EntryPoint> calls = new ArrayList<>(List.of(
                    EntryPoint.of(Stages.INITIALIZE, List.of(in), temporary),
                    EntryPoint.of(function, arguments, temporary),
                    EntryPoint.of(ofRecord.maker(), arguments, ofRecord.format())));
            if (!ofGroup.maker().equals(ofRecord.maker())) {
                calls.add(EntryPoint.of(ofGroup.maker(), arguments, ofGroup.format()));
            }
            return calls;
        }

        @Override
        Fold newFold(Logic logic, Instance instance, Cells cells) {
            return new ExpandedFold(this, logic, instance, cells);
        }

        @Override
        BitSet slotsRead(Program program) {
            return program.slotsRead(ofGroup.maker(), 1);
        }

        @Override
        String recordFilter() {
            return ofRecord.filter();
        }

        @Override
        String groupFilter() {
            return ofGroup.filter();
        }
    }
}
