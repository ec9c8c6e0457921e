package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.shared.Stages;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.program.Instance;
import headwater.runtime.aggregate.Cells;
import headwater.runtime.aggregate.RowCell;
import headwater.runtime.memory.Arena;
import headwater.runtime.memory.Budget;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One worker's transform, applied to groups. A group is {@link #width} bytes that start as zeros: the number of its last
 * record, the fields of that record that the output needs, and the fold's state.
 */
final class Summarizer {
    private static final int LAST_RECORD = Long.BYTES;
    private static final int STATE = LAST_RECORD + Cells.WIDTH;
    private static final long DROPPED = -1;

    final Arena arena;
    final Rejector rejector;
    final @Nullable Call inputSelect;
    final @Nullable Call keyChange;

    private final Cells cells;
    private final Fold fold;
    private final RowCell lastRecord;
    private final Rejector lastRecordRejector;
    private final @Nullable Call recordFilter;
    private final @Nullable Call groupFilter;
    private final boolean survivesRejects;
    private final @Nullable GrandTotal total;
    private final @Nullable TemplateFold outer;

    Summarizer(Summarizing work, Context context, Budget budget) {
        Summary summary = work.summary;
        arena = new Arena(work.pages, budget);
        cells = new Cells(work.pages, arena);
        Instance instance = work.logic.instance();
        fold = summary.form().newFold(work.logic, instance, cells);
        inputSelect = work.newSelect(instance);
        recordFilter = work.logic.callIfDefined(instance, summary.form().recordFilter());
        groupFilter = work.logic.callIfDefined(instance, summary.form().groupFilter());
        keyChange = work.logic.callIfDefined(instance, Summary.KEY_CHANGE);
        lastRecord = new RowCell(cells, work.lastRecordCodec);
        rejector = Rejector.of(work.plan, context);
        lastRecordRejector = rejector.ofRows(work.lastRecordCodec);
        survivesRejects = summary.threshold().toleratesAny();
        total = work.total;
        outer = total == null ? null : total.newFold(instance);
    }

    int width() {
        return STATE + fold.width();
    }

    /** Zero if every record of the group was rejected. */
    static long lastNumber(byte[] group, int at) {
        return Words.get(group, at);
    }

    /** Marks a group that was merged into another. */
    static void drop(byte[] group, int at) {
        Words.put(group, at, DROPPED);
    }

    /** Whether workers can each fold part of a group, in any order. */
    boolean isMergeable() {
        return fold instanceof TemplateFold template && template.aggregates.areMergeable();
    }

    /** If the fold is mergeable: rejects the record if {@link #add} would. */
    void check(RecordBuffer records, int record) {
        ((TemplateFold) fold).prepare(records, record);
    }

    void add(byte[] group, int at, RecordBuffer records, int record, long number) {
        fold.add(group, at + STATE, records, record, number);
        Words.put(group, at, Math.max(number, lastNumber(group, at)));
    }

    /** Keeps the record last added. It need be called only when that record is about to go. */
    void remember(byte[] group, int at, RecordBuffer records, int record) {
        lastRecord.store(group, at + LAST_RECORD, records, record);
    }

    void merge(byte[] group, int at, byte[] other, int otherAt) {
        ((TemplateFold) fold).aggregates.merge(group, at + STATE, other, otherAt + STATE);
        if (lastNumber(other, otherAt) > lastNumber(group, at)) {
            Words.put(group, at, lastNumber(other, otherAt));
            cells.copy(group, at + LAST_RECORD, other, otherAt + LAST_RECORD);
        }
    }

    /** Makes a finished group's record, or gives the group to the outer aggregates. */
    void emit(byte[] group, int at, Destination out) {
        emit(group, at, 0, out);
    }

    /** @param earlier how much of the group's numbers comes from earlier runs */
    void emit(byte[] group, int at, long earlier, Destination out) {
        long number = lastNumber(group, at);
        if (number > 0) {
            RecordBuffer last = lastRecord.load(group, at + LAST_RECORD);
            try {
                if (total == null || outer == null) {
                    sendGroup(fold, group, at + STATE, last, number, out);
                } else {
                    ((TemplateFold) fold).giveResults(group, at + STATE);
                    total.add(outer, last, number);
                }
            } catch (Rejected rejected) {
                lastRecordRejector.reject(last, 0, number - earlier, rejected.cause());
            }
        }
    }

    /** Makes the one record of nested aggregates, if they took any group. */
    void emitTotal(Destination out) {
        if (total != null && outer != null && total.lastNumber() > 0) {
            RecordBuffer last = total.lastRecord();
            try {
                sendGroup(outer, total.state(outer), 0, last, total.lastNumber(), out);
            } catch (Rejected rejected) {
                lastRecordRejector.reject(last, 0, total.lastNumber(), rejected.cause());
            }
        }
    }

    /** Appends a group at offset 0 as bytes that hold no address: its state, and then what its cells hold. */
    void save(byte[] group, ByteSink out) {
        int start = out.size;
        out.put(group, 0, width());
        cellsOf(group, cell -> {
            Words.put(out.data, start + cell, 0);
            Words.putInt(out.reserve(Integer.BYTES), out.size, cells.length(group, cell));
            out.size += Integer.BYTES;
            out.put(cells.page(group, cell), cells.start(group, cell), cells.length(group, cell));
        });
    }

    /** Fills a group at offset 0 from what {@link #save} wrote. */
    void restore(byte[] group, byte[] saved, int from) {
        System.arraycopy(saved, from, group, 0, width());
        int[] at = {from + width()};
        cellsOf(group, cell -> {
            int length = Words.getInt(saved, at[0]);
            cells.set(group, cell, saved, at[0] + Integer.BYTES, length);
            at[0] += Integer.BYTES + length;
        });
    }

    private void sendGroup(Fold folded, byte[] state, int at, RecordBuffer last, long number, Destination out) {
        RecordBuffer buffer = out.buffer();
        folded.finishGroup(state, at, last, 0, buffer);
        Stages.sendSelected(groupFilter, buffer, out, number);
    }

    private void cellsOf(byte[] group, IntConsumer found) {
        found.accept(LAST_RECORD);
        ((Fold.Lasting) fold).cells(group, STATE, found);
    }

    /** Adds a record and makes its output. A record that is rejected at any stage leaves no trace in the group. */
    void scan(byte[] group, int at, RecordBuffer records, int record, long number, Destination out) {
        if (survivesRejects) {
            cells.mark(group, at, width());
        }
        try {
            add(group, at, records, record, number);
            RecordBuffer buffer = out.buffer();
            fold.finish(group, at + STATE, records, record, buffer);
            Stages.sendSelected(recordFilter, buffer, out, number);
        } catch (Rejected rejected) {
            cells.undo();
            throw rejected;
        }
    }
}
