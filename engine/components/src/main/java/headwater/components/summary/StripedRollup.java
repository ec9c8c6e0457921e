package headwater.components.summary;

import static java.util.Objects.requireNonNull;

import headwater.components.shared.Call;
import headwater.components.shared.KeyedRecords;
import headwater.components.shared.Pausing;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.keybytes.KeyEncoder;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Prefetcher;
import headwater.runtime.failure.Cause;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.hash.Lookahead;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.EntryWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Folds each group's records in input order, and yet on several cores. It gathers a round of batches, and deals their
 * records by key among stripes, each with groups of its own. A task then takes one stripe through the round. The number
 * of stripes is fixed, so the same groups fit in memory on any number of cores.
 */
final class StripedRollup extends Pausing {
    private static final int STRIPES = 8;
    private static final int BATCHES_PER_ROUND = 24;

    /** The groups in the order of their first records. */
    final List<EntryList> pieces = new ArrayList<>();

    private final Summarizing work;
    private final Script script;
    private final Rejector rejector;
    private final Stripe[] stripes = new Stripe[STRIPES];
    private final List<Lot> lots = new ArrayList<>();
    private final EntryList piece = new EntryList(0);
    private final int firstSlotRead;
    private final int slotAfterRead;
    private int gathered;

    private record Reject(int record, long number, Cause cause) {}

    StripedRollup(Summarizing work, EntryStore overflow, Context context) {
        this.work = work;
        script = work.plan.script();
        BitSet read = work.summary.program().program().slotsRead(work.input.slots());
        firstSlotRead = Math.max(0, read.nextSetBit(0));
        slotAfterRead = read.length();
        for (int index = 0; index < STRIPES; index++) {
            stripes[index] = new Stripe(index, context, overflow);
        }
        rejector = stripes[0].summarizer.rejector;
    }

    @Override
    protected void process(Batch batch) {
        if (gathered == lots.size()) {
            lots.add(new Lot());
        }
        lots.get(gathered++).batch = batch.retain();
        if (gathered == BATCHES_PER_ROUND) {
            finish();
            pause();
        }
    }

    @Override
    protected void finish() {
        script.tasks(gathered, context -> lot -> lots.get(lot).deal());
        script.tasks(STRIPES, context -> stripe -> stripes[stripe].fold());
        script.then(context -> {
            lots.subList(0, gathered).forEach(Lot::settle);
            gathered = 0;
        });
    }

    /** One batch of the round. */
    private final class Lot {
        private final List<Reject> rejects = new ArrayList<>();
        private final int[] starts = new int[STRIPES + 2];
        private final KeyEncoder encoder = work.newEncoder();
        private final @Nullable Call select = work.newSelect(work.logic.instance());
        private KeyedRecords keyed = new KeyedRecords(encoder, select, this::reject, 0);
        private @Nullable Batch batch;
        private int[] dealt = new int[0];
        private long[] hashes = new long[0];

        /** By place among the keyed records: the group that one has started, or none. */
        private long[] started = hashes;

        private boolean hasStarted;

        void deal() {
            Batch all = requireNonNull(batch);
            if (all.count() > dealt.length) {
                int room = all.count() + all.count() / 4;
                keyed = new KeyedRecords(encoder, select, this::reject, room);
                dealt = new int[room];
                hashes = new long[room];
                started = new long[room];
            }
            keyed.loadAll(all);
            keyed.hash();
            Arrays.fill(starts, 0);
            for (int index = 0; index < keyed.count; index++) {
                starts[stripeOf(index) + 2]++;
            }
            for (int stripe = 2; stripe < starts.length; stripe++) {
                starts[stripe] += starts[stripe - 1];
            }
            for (int index = 0; index < keyed.count; index++) {
                int place = starts[stripeOf(index) + 1]++;
                dealt[place] = index;
                hashes[place] = keyed.hashes[index];
            }
        }

        synchronized void reject(RecordBuffer records, int record, long number, Cause cause) {
            rejects.add(new Reject(record, number, cause));
        }

        void settle() {
            Batch all = requireNonNull(batch);
            rejects.sort(Comparator.comparingLong(Reject::number));
            for (Reject reject : rejects) {
                rejector.reject(all.records(), reject.record(), reject.number(), reject.cause());
            }
            rejects.clear();
            all.release();
            for (int index = 0; hasStarted && index < keyed.count; index++) {
                if (started[index] != KeyLookup.NONE) {
                    piece.add(0, started[index]);
                    started[index] = KeyLookup.NONE;
                }
            }
            if (hasStarted) {
                pieces.add(piece.drain());
            }
            hasStarted = false;
        }

        private int stripeOf(int index) {
            return (int) keyed.hashes[index] & (STRIPES - 1);
        }
    }

    private final class Stripe {
        private final int number;
        private final Summarizer summarizer;
        private final GroupMaker maker;
        private final KeyTable table = new KeyTable(work.pages, 0);
        private final Lookahead lookahead;
        private final EntryWriter overflow;

        @SuppressWarnings("UnusedVariable") // Storing it keeps the compiler from removing the reads.
        private int sum;

        Stripe(int number, Context context, EntryStore overflowStore) {
            this.number = number;
            Budget budget = work.groupsBudget().part(1.0 / STRIPES).forOneWorker();
            summarizer = new Summarizer(work, context, budget);
            maker = new GroupMaker(summarizer, work.pages, budget);
            lookahead = new Lookahead(work.pages, 2L * maker.usualBytes(true));
            overflow = overflowStore.newWriter();
        }

        void fold() {
            for (Lot lot : lots.subList(0, gathered)) {
                boolean remembers = work.needsLastRecords(lot.keyed);
                for (int from = lot.starts[number]; from < lot.starts[number + 1]; from += Prefetcher.STRIDE) {
                    int to = Math.min(lot.starts[number + 1], from + Prefetcher.STRIDE);
                    lookahead.fetch(table, lot.hashes, from, to);
                    fetchRecords(lot, from, to);
                    for (int place = from; place < to; place++) {
                        add(lot, lot.dealt[place], remembers);
                    }
                }
                overflow.endBatch();
            }
        }

        /** They lie far apart, and were last read by another core. See {@link Prefetcher}. */
        private void fetchRecords(Lot lot, int from, int to) {
            RecordBuffer records = requireNonNull(lot.batch).records();
            int[] bounds = records.bounds;
            int read = 0;
            for (int place = from; place < to; place++) {
                int first = lot.keyed.records[lot.dealt[place]] * records.slots;
                read += records.data[bounds[first + firstSlotRead]] + records.data[bounds[first + slotAfterRead]];
            }
            sum += read;
        }

        private void add(Lot lot, int index, boolean remembers) {
            KeyedRecords keyed = lot.keyed;
            RecordBuffer records = requireNonNull(lot.batch).records();
            long group =
                    table.find(keyed.hashes[index], keyed.keys.data, keyed.keyStart(index), keyed.keyLength(index));
            boolean isNew = group == KeyLookup.NONE;
            if (isNew && maker.isFull()) {
                keyed.store(index, records, overflow);
                return;
            }
            if (isNew) {
                group = maker.make(keyed, index);
                table.add(keyed.hashes[index], group);
                lot.started[index] = group;
                lot.hasStarted = true;
            }
            byte[] page = work.pages.page(group);
            int at = Entries.payload(page, Pages.offset(group));
            boolean isFirstTaken = Summarizer.lastNumber(page, at) == 0;
            try {
                summarizer.add(page, at, records, keyed.records[index], keyed.numbers[index]);
                if (remembers || isFirstTaken) {
                    summarizer.remember(page, at, records, keyed.records[index]);
                }
            } catch (Rejected rejected) {
                lot.reject(records, keyed.records[index], keyed.numbers[index], rejected.cause());
            }
        }
    }
}
