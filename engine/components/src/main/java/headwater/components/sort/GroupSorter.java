package headwater.components.sort;

import headwater.components.shared.KeyGroups;
import headwater.components.shared.KeyOf;
import headwater.components.shared.Pausing;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.codec.RecordLayout;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.Key;
import headwater.runtime.batch.Batch;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.EntryWriter;

/**
 * Gathers whole groups into a lot, and sorts the lot on each group's place in it and then the minor key. Tiny groups thus
 * share the cost of a sort, and a lot that one large group has swollen spills as any sort does.
 */
final class GroupSorter extends Pausing {
    private static final int LOT_BYTES = 1 << 19;

    private final Plan plan;
    private final RecordLayout layout;
    private final KeyGroups groups;
    private final KeyEncoder minor;
    private final Rejector rejector;
    private final long lotBytes;
    private final ByteSink key = new ByteSink(Integer.BYTES);
    private EntryStore lot;
    private EntryWriter writer;
    private int group;

    GroupSorter(SortWithinGroups.Settings settings, Plan plan, Context context) {
        this.plan = plan;
        layout = plan.layout("in");
        groups = new KeyGroups(encoder(layout, settings.major()), settings.allowsUnsorted() ? null : settings.major())
                .advising("Sort it first, or set allow-unsorted=true if it is only grouped.");
        minor = encoder(layout, settings.minor());
        rejector = Rejector.failing(plan, context, "in");
        lotBytes = Math.min(LOT_BYTES, plan.budget().limit() / 8);
        lot = newLot();
        writer = lot.newWriter();
    }

    @Override
    protected void process(Batch batch) {
        process(batch, 0);
    }

    private void process(Batch batch, int from) {
        RecordBuffer records = batch.records();
        for (int position = from; position < batch.count(); position++) {
            try {
                // After a pause the same record comes again, and no longer seems to start a group.
                if (groups.starts(records, batch.record(position)) && !startGroup()) {
                    int next = position;
                    pauseThen(plan.script(), () -> process(batch, next));
                    return;
                }
                add(records, batch.record(position), batch.number(position));
            } catch (Rejected rejected) {
                rejector.reject(records, batch.record(position), batch.number(position), rejected.cause());
            }
        }
    }

    @Override
    protected void finish() {
        sendLot();
    }

    private void add(RecordBuffer records, int record, long number) {
        key.size = Integer.BYTES;
        KeyOf.append(minor, records, record, key);
        writer.add(key.data, 0, key.size, number, records, record);
    }

    /** Returns false if a full lot must be sent first. */
    private boolean startGroup() {
        boolean isFull = lot.heldBytes() > lotBytes || lot.hasSpilled();
        if (isFull) {
            sendLot();
            lot = newLot();
            writer = lot.newWriter();
            group = 0;
        }
        Words.putInt(key.data, 0, Integer.reverseBytes(group++));
        return !isFull;
    }

    private void sendLot() {
        boolean spilled = lot.hasSpilled();
        Sort.send(lot, plan);
        if (spilled) {
            plan.script().then(context -> plan.spillArea().closeFiles());
        }
    }

    private EntryStore newLot() {
        return EntryStore.forSorting(
                RowCodec.whole(layout.slots()), plan.budget().forOneWorker(), plan.spillArea());
    }

    private static KeyEncoder encoder(RecordLayout layout, Key fields) {
        return new KeyEncoder(layout, new KeyedFormat(layout.type(), fields));
    }
}
