package headwater.components.joining;

import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Pieces;
import headwater.runtime.hash.KeyIndex;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.Reordering;
import headwater.runtime.sort.SortedReader;
import java.util.ArrayList;
import java.util.List;

/**
 * The steps of a Join of unsorted inputs. Every input but the driving one is loaded and indexed, and the driving one is
 * looked up on every core. If they do not fit, all the inputs are sorted on disk and merged instead.
 */
final class HashJoin {
    private static final int ENTRIES_PER_TASK = 4096;
    /** While stores are merged, their read buffers share the memory with one key's records and reordered results. */
    private static final double MERGING_SHARE = 0.25;

    private final Joining join;
    private final Plan plan;
    private final Script script;
    private final int driving;
    private final List<EntryStore> stores = new ArrayList<>();

    HashJoin(Joining join) {
        this.join = join;
        plan = join.plan;
        script = plan.script();
        driving = join.settings.driving();
    }

    void write() {
        Budget budget = plan.budget();
        for (int input = 0; input < join.inputs; input++) {
            stores.add(
                    input == driving
                            ? EntryStore.forSorting(join.codec(input), budget, plan.spillArea())
                            : EntryStore.forHashing(join.codec(input), budget, plan.spillArea(), Chain.HEADROOM));
            if (input != driving) {
                load(input);
            }
        }
        script.then(context -> {
            // Dedup of the driving input has to know every key that it has seen, and that may not fit.
            boolean dedupsDriver = join.side(driving).dedup();
            if (dedupsDriver || hasSpilled()) {
                sortAndMerge(join.settings.maintainOrder() || !hasSpilled());
            } else {
                probe();
            }
        });
    }

    private void load(int input) {
        script.eachBatch(
                "in" + input,
                context -> join.newKeyedRecords(context, input)
                        .into(stores.get(input).newWriter()));
    }

    private boolean hasSpilled() {
        for (EntryStore store : stores) {
            if (store.hasSpilled()) {
                return true;
            }
        }
        return false;
    }

    private void probe() {
        List<Prober.Loaded> loaded = new ArrayList<>();
        boolean settles = !join.side(driving).matchRequired();
        for (int input = 0; input < join.inputs; input++) {
            if (input != driving) {
                settles |= plan.flows("unused" + input) > 0;
            }
        }
        for (int input = 0; input < join.inputs; input++) {
            if (input != driving) {
                loaded.add(index(input, settles));
            }
        }
        boolean marksJoined = settles;
        script.eachBatch("in" + driving, context -> new Prober(join, context, loaded, marksJoined));
        for (int side = 0; settles && side < loaded.size(); side++) {
            settle(loaded, side);
        }
    }

    private Prober.Loaded index(int input, boolean keepsInputOrder) {
        EntryStore store = stores.get(input);
        Pieces pieces = keepsInputOrder ? store.pieces().copy(store.pages()) : store.pieces();
        long entryBytes = store.heldBytes() / Math.max(1, pieces.count());
        KeyIndex index = KeyIndex.build(
                script, store.pages(), pieces, entryBytes, (first, later) -> Chain.link(store.pages(), first, later));
        return new Prober.Loaded(input, store, index, entryBytes);
    }

    private void settle(List<Prober.Loaded> loaded, int side) {
        List<List<EntryList>> tasks = loaded.get(side).store().pieces().inRunsOf(ENTRIES_PER_TASK);
        script.tasks(tasks.size(), context -> {
            Prober prober = new Prober(join, context, loaded, false);
            return task -> {
                for (EntryList entries : tasks.get(task)) {
                    prober.settle(side, entries);
                }
            };
        });
    }

    private void sortAndMerge(boolean keepsOrder) {
        for (EntryStore store : stores) {
            SortedReader.moveToDisk(script, store);
        }
        load(driving);
        Budget share = plan.budget().part(MERGING_SHARE).forOneWorker();
        if (keepsOrder) {
            RowCodec codec = RowCodec.whole(plan.layout("out").slots());
            EntryStore results = EntryStore.forSorting(codec, share, plan.spillArea());
            Reordering reordering = new Reordering(results);
            SortedReader.feed(
                    script, plan.pool(), stores, context -> MergeJoin.ofStores(join, context, share, reordering));
            SortedReader.send(script, plan.pool(), results, "out");
        } else {
            SortedReader.feed(
                    script,
                    plan.pool(),
                    stores,
                    context -> MergeJoin.ofStores(join, context, share, context.output("out")));
        }
    }
}
