package headwater.components.joining;

import headwater.components.shared.KeyedRecords;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.hash.KeyIndex;
import headwater.runtime.hash.Lookahead;
import headwater.runtime.memory.Pages;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Processor;
import headwater.runtime.sort.EntryStore;
import java.util.List;

/** One worker of a hash join: looks up the driving input's records, and afterwards settles the loaded ones. */
final class Prober implements Processor {
    private final List<Loaded> loaded;
    private final Chain[] chains;
    private final KeyIndex[] indexes;
    private final Lookahead[] lookaheads;
    private final Output[] unused;
    private final Matches.One driver = new Matches.One();
    private final KeyedRecords keyed;
    private final Output unusedDrivers;
    private final Combinations combinations;
    private final boolean marksJoined;

    /** An input that is in memory. */
    record Loaded(int input, EntryStore store, KeyIndex index, long entryBytes) {}

    /** @param marksJoined whether the loaded records will be {@linkplain #settle settled} */
    Prober(Joining join, Context context, List<Loaded> loaded, boolean marksJoined) {
        this.loaded = loaded;
        this.marksJoined = marksJoined;
        int driving = join.settings.driving();
        Matches[] matches = new Matches[join.inputs];
        matches[driving] = driver;
        chains = new Chain[loaded.size()];
        indexes = new KeyIndex[loaded.size()];
        lookaheads = new Lookahead[loaded.size()];
        unused = new Output[loaded.size()];
        for (int side = 0; side < chains.length; side++) {
            Loaded each = loaded.get(side);
            chains[side] = new Chain(
                    each.store(),
                    join.codec(each.input()).slots(),
                    join.side(each.input()).dedup());
            matches[each.input()] = chains[side];
            indexes[side] = each.index();
            lookaheads[side] = new Lookahead(each.store().pages(), each.entryBytes());
            unused[side] = context.output("unused" + each.input());
        }
        keyed = join.newKeyedRecords(context, driving);
        unusedDrivers = context.output("unused" + driving);
        combinations = new Combinations(join, context, matches, driving, true, context.output("out"));
    }

    @Override
    public void process(Batch batch) {
        for (int position = 0; position < batch.count(); ) {
            position = keyed.load(batch, position);
            keyed.hash();
            for (int side = 0; side < chains.length; side++) {
                lookaheads[side].fetch(indexes[side], keyed.hashes, 0, keyed.count);
            }
            joinAll(batch.records());
        }
    }

    /** Joins those of a loaded input's keys that need no driving record, and sends on the records that go unused. */
    void settle(int side, EntryList entries) {
        Pages pages = loaded.get(side).store().pages();
        driver.present = false;
        for (int index = 0; index < entries.count; index++) {
            long entry = entries.addresses[index];
            if (chains[side].startsAChain(entry)) {
                settleKey(side, pages.page(entry), Pages.offset(entry));
            }
        }
    }

    private void joinAll(RecordBuffer records) {
        for (int index = 0; index < keyed.count; index++) {
            driver.set(records, keyed.records[index], keyed.numbers[index]);
            if (!keyed.repeatsKey(index)) {
                find(keyed.hashes[index], keyed.keys.data, keyed.keyStart(index), keyed.keyLength(index));
            }
            if (combinations.requiredArePresent()) {
                combinations.run();
                if (marksJoined) {
                    markJoined();
                }
            } else {
                unusedDrivers.copy(records, keyed.records[index]);
            }
        }
    }

    private void find(long hash, byte[] key, int from, int length) {
        for (int side = 0; side < chains.length; side++) {
            chains[side].startAt(indexes[side].find(hash, key, from, length));
        }
    }

    private void markJoined() {
        for (Chain chain : chains) {
            if (chain.present) {
                chain.markJoined();
            }
        }
    }

    private void settleKey(int side, byte[] page, int at) {
        int length = Entries.keyLength(page, at);
        find(KeyBytes.hash(page, at + Entries.HEADER, length), page, at + Entries.HEADER, length);
        Chain chain = chains[side];
        boolean joinsNow = !chain.isJoined() && combinations.requiredArePresent();
        if (joinsNow && isFirstPresent(side)) {
            combinations.run();
        }
        if (unused[side].isConnected()) {
            chain.first();
            boolean joined = joinsNow || chain.isJoined();
            if (!joined) {
                unused[side].copy(chain.records, 0);
            }
            while ((!joined || chain.isFirstOnly()) && chain.nextOfAll()) {
                unused[side].copy(chain.records, 0);
            }
        }
    }

    /** A key that several loaded inputs have is joined when the first of them is settled. */
    private boolean isFirstPresent(int side) {
        for (int earlier = 0; earlier < side; earlier++) {
            if (chains[earlier].present) {
                return false;
            }
        }
        return true;
    }
}
