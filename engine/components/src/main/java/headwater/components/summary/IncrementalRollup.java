package headwater.components.summary;

import headwater.components.shared.KeyGroups;
import headwater.components.shared.KeyedRecords;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.SortedReader;
import java.util.List;
import java.util.Objects;

/** Sorts a Rollup's input and merges it with the groups of earlier runs, which are kept in key order. */
final class IncrementalRollup extends SortedRollup {
    private final KeyGroups keys;
    private final GroupCache cache;
    private final Output out;
    private final Runnable onGroups;
    private final ByteSink key = new ByteSink(0);
    /** The group's last number before this run. New records count on from it, so that they are its latest. */
    private long earlier;

    private IncrementalRollup(Summarizing work, KeyGroups keys, Context context, Runnable onGroups) {
        super(work.newSummarizer(context), keys, null);
        this.keys = keys;
        this.onGroups = onGroups;
        cache = new GroupCache(Objects.requireNonNull(work.summary.cache()), work.plan);
        out = context.output("out");
    }

    /** @param onGroups called if there is any group */
    static void write(Summarizing work, Runnable onGroups) {
        Plan plan = work.plan;
        EntryStore input = EntryStore.forSorting(RowCodec.whole(work.input.slots()), plan.budget(), plan.spillArea());
        plan.script().eachBatch("in", context -> {
            Summarizer summarizer = work.newSummarizer(context);
            KeyedRecords keyed = new KeyedRecords(work.newEncoder(), summarizer.inputSelect, summarizer.rejector);
            return work.defaults.before(keyed.into(input.newWriter()), summarizer.rejector);
        });
        SortedReader.feed(
                plan.script(),
                plan.pool(),
                List.of(input),
                context -> Merger.of(
                        new IncrementalRollup(work, new KeyGroups(work.newEncoder(), null), context, onGroups)));
    }

    @Override
    void startGroup() {
        while (cache.hasGroup() && cache.compareKey(keys.key()) < 0) {
            passOnCached();
        }
        if (cache.hasGroup() && cache.compareKey(keys.key()) == 0) {
            takeCached();
        } else {
            earlier = 0;
            key.size = 0;
            key.put(keys.key().data, 0, keys.key().size);
        }
    }

    @Override
    void fold(RecordBuffer records, int record, long number) {
        super.fold(records, record, earlier + number);
    }

    @Override
    void ended() {
        onGroups.run();
        cache.write(key, summarizer, group);
        summarizer.emit(group, 0, earlier, out);
    }

    @Override
    public void finish() {
        super.finish();
        while (cache.hasGroup()) {
            passOnCached();
        }
        cache.finish();
    }

    private void passOnCached() {
        takeCached();
        ended();
        clearGroup();
    }

    private void takeCached() {
        cache.read(key, summarizer, group);
        earlier = Summarizer.lastNumber(group, 0);
    }
}
