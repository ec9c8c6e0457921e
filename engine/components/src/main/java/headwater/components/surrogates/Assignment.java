package headwater.components.surrogates;

import headwater.components.shared.KeyGroups;
import headwater.components.shared.KeyedRecords;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.components.shared.SortedCursor;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.KeyField;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.EntryWriter;
import headwater.runtime.sort.Reordering;
import headwater.runtime.sort.SortedReader;
import java.util.List;
import java.util.OptionalLong;

/**
 * The steps of Assign Keys. New keys are numbered in the order in which they first appear, and every output keeps the
 * input's order. Keys that memory has no room for are matched by sorting, and the outputs are then sorted back.
 */
public final class Assignment {
    private static final double PAIRS_SHARE = 0.5;
    private static final double STORE_SHARE = 0.1;

    private final Settings settings;
    private final Plan plan;
    private final Script script;
    private final Pairs pairs;
    private final SurrogateField given;
    private final SurrogateField assigned;
    private final EntryStore laterKeys;
    private final EntryStore laterRecords;
    /** Later records whose keys are new, under the input number of the first with the same key. */
    private final EntryStore laterNew;

    private final Held olds;
    private final Held news;
    private long highest = Long.MIN_VALUE;
    private long made;

    /** The natural keys are those of {@code in} and then of {@code key}. */
    public record Settings(List<KeyedFormat> naturalKeys, KeyField assigned, KeyField given, OptionalLong maxCore) {}

    private Assignment(Settings settings, Plan plan) {
        this.settings = settings;
        this.plan = plan;
        script = plan.script();
        pairs = new Pairs(plan.budget().part(PAIRS_SHARE).forOneWorker());
        given = new SurrogateField(plan.layout("key"), settings.given());
        assigned = new SurrogateField(plan.layout("in"), settings.assigned());
        laterKeys = newStore("key");
        laterRecords = newStore("in");
        laterNew = newStore("in");
        olds = new Held("old");
        news = new Held("new");
    }

    public static void write(Settings settings, Plan plan) {
        new Assignment(settings, plan).write();
    }

    private void write() {
        script.inOrder("key", KeyReader::new);
        script.then(context -> script.exchange(highest, this::agree));
        script.inOrder("in", Assigner::new);
        script.then(context -> {
            if (!laterRecords.isEmpty()) {
                SortedReader.feed(script, plan.pool(), List.of(laterRecords, laterKeys), Matcher::new);
                script.then(unused -> numberLaterKeys());
            }
        });
    }

    private void agree(long[] highestOfEach) {
        for (long other : highestOfEach) {
            highest = Math.max(highest, other);
        }
        highest = highest == Long.MIN_VALUE ? 0 : highest;
    }

    /** The partitions take the numbers in turn. */
    private long newSurrogate() {
        long step = 1 + plan.partition() + made++ * plan.partitions();
        if (highest > Long.MAX_VALUE - step) {
            throw new Rejected(Cause.abort("no surrogate key is left above " + highest));
        }
        return highest + step;
    }

    private void numberLaterKeys() {
        SortedReader.feed(script, plan.pool(), List.of(laterNew), context -> {
            KeyGroups groups = new KeyGroups(encoder("in"), null);
            Output first = context.output("first");
            return Merger.of(new RecordProcessor(Rejector.failing(plan, context, "in")) {
                private long surrogate;

                @Override
                protected void process(RecordBuffer records, int record, long number) {
                    if (groups.starts(records, record)) {
                        surrogate = newSurrogate();
                        assigned.send(records, record, number, surrogate, first);
                    }
                    assigned.send(records, record, number, surrogate, news.reordering);
                }
            });
        });
        olds.release();
        news.release();
    }

    private EntryStore newStore(String port) {
        RowCodec codec = RowCodec.whole(plan.layout(port).slots());
        return EntryStore.forSorting(codec, plan.budget().part(STORE_SHARE), plan.spillArea());
    }

    private KeyEncoder encoder(String port) {
        return new KeyEncoder(plan.layout(port), settings.naturalKeys(), port.equals("in") ? 0 : 1, true);
    }

    /** An output's records, held back to be put in input order again. */
    private final class Held {
        final String port;
        final EntryStore store = newStore("in");
        final Reordering reordering = new Reordering(store);

        Held(String port) {
            this.port = port;
        }

        void release() {
            SortedReader.send(script, plan.pool(), store, port);
        }
    }

    /** Looks up each record of a port, and puts off those whose keys there is no room for. */
    private abstract class Searcher implements Processor {
        final KeyedRecords keyed;
        private final Rejector rejector;
        private final EntryWriter later;

        Searcher(Context context, String port, EntryStore store) {
            rejector = Rejector.failing(plan, context, port);
            keyed = new KeyedRecords(encoder(port), null, rejector);
            later = store.newWriter();
        }

        /** @param pair {@link KeyLookup#NONE} if the key is not in memory */
        abstract void take(RecordBuffer records, int index, long pair, boolean isPutOff);

        @Override
        public final void process(Batch batch) {
            for (int position = 0; position < batch.count(); ) {
                position = keyed.load(batch, position);
                pairs.prepareFor(keyed);
                for (int index = 0; index < keyed.count; index++) {
                    search(batch.records(), index);
                }
            }
        }

        private void search(RecordBuffer records, int index) {
            long pair = pairs.find(keyed, index);
            boolean isPutOff = pair == KeyLookup.NONE && pairs.isFull();
            if (isPutOff) {
                keyed.store(index, records, later);
            }
            try {
                take(records, index, pair, isPutOff);
            } catch (Rejected rejected) {
                rejector.reject(records, keyed.records[index], keyed.numbers[index], rejected.cause());
            }
        }
    }

    private final class KeyReader extends Searcher {
        KeyReader(Context context) {
            super(context, "key", laterKeys);
        }

        @Override
        void take(RecordBuffer records, int index, long pair, boolean isPutOff) {
            long surrogate = given.read(records, keyed.records[index]);
            highest = Math.max(highest, surrogate);
            if (pair == KeyLookup.NONE && !isPutOff) {
                pairs.add(keyed, index, surrogate, false);
            }
        }
    }

    private final class Assigner extends Searcher {
        private final Output first;
        private Destination oldOut;
        private Destination newOut;

        Assigner(Context context) {
            super(context, "in", laterRecords);
            first = context.output("first");
            oldOut = context.output("old");
            newOut = context.output("new");
        }

        @Override
        void take(RecordBuffer records, int index, long pair, boolean isPutOff) {
            int record = keyed.records[index];
            long number = keyed.numbers[index];
            if (isPutOff) {
                oldOut = olds.reordering;
                newOut = news.reordering;
            } else if (pair != KeyLookup.NONE) {
                assigned.send(records, record, number, pairs.surrogate(pair), pairs.isNew(pair) ? newOut : oldOut);
            } else {
                long surrogate = newSurrogate();
                pairs.add(keyed, index, surrogate, true);
                assigned.send(records, record, number, surrogate, first);
                assigned.send(records, record, number, surrogate, newOut);
            }
        }
    }

    /** Walks the later records and the later keys together, both in key order. */
    private final class Matcher implements Merger {
        private final Rejector rejector;
        private final SortedCursor in;
        private final SortedCursor known;
        private final EntryWriter unknown = laterNew.newWriter();
        private final ByteSink firstNumber = new ByteSink(Long.BYTES);
        private int wanted;

        Matcher(Context context) {
            rejector = Rejector.failing(plan, context, "in");
            in = new SortedCursor(new KeyGroups(encoder("in"), null), null, rejector);
            known = new SortedCursor(new KeyGroups(encoder("key"), null), null, Rejector.failing(plan, context, "key"));
        }

        @Override
        public int wanted() {
            return wanted;
        }

        @Override
        public void accept(int input, Batch batch) {
            (input == 0 ? in : known).accept(batch);
            wanted = match();
        }

        @Override
        public void end(int input) {
            (input == 0 ? in : known).ended = true;
            wanted = match();
        }

        private int match() {
            while (in.load()) {
                if (in.ended) {
                    return FINISHED;
                }
                if (!known.load()) {
                    return 1;
                }
                int order = known.ended ? 1 : known.keys.compareKeys(in.keys);
                if (order < 0) {
                    known.skip();
                } else {
                    place(order == 0);
                    in.skip();
                }
            }
            return 0;
        }

        private void place(boolean isKnown) {
            if (!isKnown) {
                if (in.startsGroup) {
                    Words.put(firstNumber.data, 0, Long.reverseBytes(in.number));
                }
                unknown.add(firstNumber.data, 0, Long.BYTES, in.number, in.records, in.record);
                return;
            }
            try {
                assigned.send(
                        in.records, in.record, in.number, given.read(known.records, known.record), olds.reordering);
            } catch (Rejected rejected) {
                rejector.reject(in.records, in.record, in.number, rejected.cause());
            }
        }
    }
}
