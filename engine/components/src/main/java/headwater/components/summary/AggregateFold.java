package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Logic;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Instance;
import headwater.dml.program.Program;
import headwater.dml.type.Type;
import headwater.runtime.aggregate.Cells;
import headwater.runtime.aggregate.RowCell;
import headwater.runtime.memory.RowCodec;
import java.util.BitSet;
import java.util.List;

/** Aggregate's form: one function takes its own last result, which is the state and in the end the output. */
final class AggregateFold implements Fold {
    private static final String AGGREGATE = "aggregate";

    private final Call aggregate;
    private final RowCell latest;
    private final RecordBuffer next;

    private AggregateFold(Call aggregate, int slots, Cells cells) {
        this.aggregate = aggregate;
        latest = new RowCell(cells, RowCodec.whole(slots));
        next = new RecordBuffer(slots, 0);
    }

    @Override
    public int width() {
        return Cells.WIDTH;
    }

    @Override
    public void add(byte[] state, int at, RecordBuffer records, int record, long number) {
        RecordBuffer previous = latest.load(state, at);
        if (previous.count == 0) {
            aggregate.withNull(0);
        } else {
            aggregate.with(0, previous, 0);
        }
        next.truncate(0);
        aggregate.with(1, records, record).emit(next);
        latest.store(state, at, next, 0);
    }

    @Override
    public void finish(byte[] state, int at, RecordBuffer records, int record, RecordBuffer out) {
        out.add(latest.load(state, at), 0);
    }

    static final class Aggregation extends Form {
        private final Type in;
        private final Type out;

        Aggregation(Type in, Type out) {
            this.in = in;
            this.out = out;
        }

        @Override
        List<EntryPoint> calls() {
            return List.of(EntryPoint.of(AGGREGATE, List.of(out, in), out));
        }

        @Override
        Fold newFold(Logic logic, Instance instance, Cells cells) {
            return new AggregateFold(
                    logic.call(instance, AGGREGATE), RecordLayout.of(out).slots(), cells);
        }

        @Override
        BitSet slotsRead(Program program) {
            return new BitSet();
        }
    }
}
