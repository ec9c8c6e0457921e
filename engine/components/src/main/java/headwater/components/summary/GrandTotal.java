package headwater.components.summary;

import headwater.components.shared.Logic;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.program.Instance;
import headwater.runtime.aggregate.Cells;
import headwater.runtime.aggregate.RowCell;
import headwater.runtime.memory.Arena;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.memory.RowCodec;
import org.jspecify.annotations.Nullable;

/** The state of a Rollup's outer aggregates, which take each finished group in turn, on one worker at a time. */
final class GrandTotal {
    private final Logic logic;
    private final Cells cells;
    private final RowCell lastRecord;
    private final byte[] lastRecordState = new byte[Cells.WIDTH];
    private byte @Nullable [] state;
    private long lastNumber;

    GrandTotal(Logic logic, RowCodec lastRecordCodec) {
        this.logic = logic;
        Pages pages = new Pages();
        cells = new Cells(pages, new Arena(pages, new Budget(Summarizing.ONE_GROUP_BYTES, 1)));
        lastRecord = new RowCell(cells, lastRecordCodec);
    }

    /** One worker's way into it. The instance must be that of the worker's inner aggregates. */
    TemplateFold newFold(Instance instance) {
        return new TemplateFold(logic, instance, logic.checked().functions().get(0), cells);
    }

    /** Takes the group whose results the inner aggregates have just given. */
    void add(TemplateFold fold, RecordBuffer last, long number) {
        fold.add(state(fold), 0, last, 0, number);
        if (number > lastNumber) {
            lastNumber = number;
            lastRecord.store(lastRecordState, 0, last, 0);
        }
    }

    byte[] state(TemplateFold fold) {
        if (state == null) {
            state = new byte[fold.width() + ByteSink.SLACK];
        }
        return state;
    }

    /** Zero if it has taken no group. */
    long lastNumber() {
        return lastNumber;
    }

    RecordBuffer lastRecord() {
        return lastRecord.load(lastRecordState, 0);
    }
}
