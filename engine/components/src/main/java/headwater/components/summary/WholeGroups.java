package headwater.components.summary;

import headwater.components.shared.Groups;
import headwater.components.shared.KeyGroups;
import headwater.dml.bytes.ByteSink;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.value.DmlException;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Cutter;
import headwater.runtime.operator.Merger;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.SortedReader;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares sorted input among the cores. The groups that lie wholly within a batch go to any worker. Those at its two ends
 * go to one worker, which takes the end of each batch together with the beginning of the next.
 */
final class WholeGroups implements Cutter<WholeGroups.Middle> {
    private final Worker ends;
    private final KeyEncoder encoder;
    private final ByteSink edge = new ByteSink(0);
    private final ByteSink key = new ByteSink(0);
    private @Nullable Middle tail;

    /** Records that start a group, and the record in the same buffer whose key they must follow. */
    record Middle(Batch batch, int previous) {}

    private record Worker(AdjacentGroups processor, KeyGroups keys) {
        void start(Middle records) {
            keys.follow(records.batch().records(), records.previous());
            processor.process(records.batch());
        }

        void takeWhole(Middle records) {
            start(records);
            processor.finish();
        }
    }

    private WholeGroups(Worker ends, KeyEncoder encoder) {
        this.ends = ends;
        this.encoder = encoder;
    }

    /** Adds the step that gives the input's groups to such processors: to several if the result is the same. */
    static void write(Summarizing work, Factory factory) {
        if (!work.hasIndependentGroups()) {
            work.plan.script().inOrder("in", context -> {
                Summarizer summarizer = work.newSummarizer(context);
                return work.defaults.before(
                        factory.make(summarizer, work.newGroups(summarizer), context), summarizer.rejector);
            });
            return;
        }
        Function<Context, Worker> workers = workers(work, factory, work::newKeyGroups);
        work.plan
                .script()
                .eachCut(
                        "in",
                        context -> new WholeGroups(workers.apply(context), work.newEncoder()),
                        workers.andThen(worker -> worker::takeWhole));
    }

    /** The same for records that have overflowed, and so have passed the select. */
    static void writeOverflow(Summarizing work, EntryStore overflow, Factory factory) {
        Function<Context, Worker> workers = workers(work, factory, () -> new KeyGroups(work.newEncoder(), null));
        if (work.logic.isStateless() && work.total == null) {
            SortedReader.cut(
                    work.plan.script(),
                    work.plan.pool(),
                    overflow,
                    context -> new WholeGroups(workers.apply(context), work.newEncoder()),
                    workers.andThen(worker -> worker::takeWhole));
        } else {
            SortedReader.feed(
                    work.plan.script(),
                    work.plan.pool(),
                    List.of(overflow),
                    workers.andThen(worker -> Merger.of(worker.processor())));
        }
    }

    private static Function<Context, Worker> workers(Summarizing work, Factory factory, Supplier<KeyGroups> newKeys) {
        return context -> {
            KeyGroups keys = newKeys.get();
            return new Worker(factory.make(work.newSummarizer(context), keys, context), keys);
        };
    }

    interface Factory {
        AdjacentGroups make(Summarizer summarizer, Groups groups, Context context);
    }

    @Override
    public @Nullable Middle cut(Batch batch) {
        takeTail();
        int first;
        int last;
        try {
            first = endOfRun(batch, 0, 1);
            last = first == batch.count() ? 0 : endOfRun(batch, batch.count() - 1, -1) + 1;
        } catch (DmlException invalidKey) {
            first = 0;
            last = 0;
        }
        if (first >= last) {
            ends.processor().process(batch);
            return null;
        }
        ends.processor().process(batch.slice(0, first));
        ends.processor().finish();
        // What the last group makes must leave after the middle's, so it waits for the next turn.
        tail = new Middle(batch.slice(last, batch.count()).retain(), batch.record(last - 1));
        return new Middle(batch.slice(first, last), batch.record(first - 1));
    }

    @Override
    public void finish() {
        takeTail();
        ends.processor().finish();
    }

    private void takeTail() {
        Middle held = tail;
        if (held != null) {
            tail = null;
            ends.start(held);
            held.batch().release();
        }
    }

    /** The first position, going in that direction, whose key differs from that at the start. */
    private int endOfRun(Batch batch, int start, int direction) {
        encode(batch, start, edge);
        if (start == 0 && KeyBytes.compare(edge, encode(batch, batch.count() - 1, key)) == 0) {
            // Most likely it is all one group, and then nothing is gained by looking.
            return batch.count();
        }
        int position = start + direction;
        while (KeyBytes.compare(edge, encode(batch, position, key)) == 0) {
            position += direction;
        }
        return position;
    }

    private ByteSink encode(Batch batch, int position, ByteSink into) {
        into.size = 0;
        encoder.write(batch.records(), batch.record(position), into);
        return into;
    }
}
