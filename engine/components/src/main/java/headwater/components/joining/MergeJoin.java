package headwater.components.joining;

import headwater.components.shared.KeyGroups;
import headwater.components.shared.SortedCursor;
import headwater.dml.type.Key;
import headwater.runtime.batch.Batch;
import headwater.runtime.memory.Budget;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Destination;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;

/**
 * Joins sorted inputs, a key at a time: it holds the key's records of every input but one, and then streams that one's
 * past them. It can stop at any record to wait for a batch.
 */
final class MergeJoin implements Merger {
    private final int streaming;
    private final SortedCursor[] cursors;
    private final Matches[] matches;
    private final Matches.One streamed = new Matches.One();
    private final Output[] unused;
    private final boolean[] dedup;
    private final Combinations combinations;
    private int wanted;
    /** How many inputs are done with for the key in hand; all of them, between keys. */
    private int drained;

    private boolean joined;
    private boolean tookAny;

    /** @param stored whether the records come from stores, and so are selected, in order and cut down already */
    private MergeJoin(Joining join, Context context, int streaming, boolean stored, Budget budget, Destination out) {
        this.streaming = streaming;
        cursors = new SortedCursor[join.inputs];
        matches = new Matches[join.inputs];
        unused = new Output[join.inputs];
        dedup = new boolean[join.inputs];
        for (int input = 0; input < join.inputs; input++) {
            Key sortedOn = join.settings.checkSort() && !stored
                    ? join.side(input).keyed().key()
                    : null;
            cursors[input] = new SortedCursor(
                    new KeyGroups(join.newEncoder(input), sortedOn)
                            .advising("Sort it first, or set sorted-input=false to join in memory."),
                    stored ? null : join.newSelect(input),
                    join.newRejector(context, input));
            matches[input] = input == streaming
                    ? streamed
                    : new HeldGroup(join.codec(input), budget.limit() / (join.inputs - 1), join.plan.spillArea());
            unused[input] = context.output("unused" + input);
            dedup[input] = join.side(input).dedup();
        }
        combinations = new Combinations(join, context, matches, streaming, !stored, out);
        drained = join.inputs;
    }

    static MergeJoin ofInputs(Joining join, Context context) {
        return new MergeJoin(join, context, 0, false, join.plan.budget(), context.output("out"));
    }

    static MergeJoin ofStores(Joining join, Context context, Budget budget, Destination out) {
        return new MergeJoin(join, context, join.settings.driving(), true, budget, out);
    }

    @Override
    public int wanted() {
        return wanted;
    }

    @Override
    public void accept(int input, Batch batch) {
        cursors[input].accept(batch);
        run();
    }

    @Override
    public void end(int input) {
        cursors[input].ended = true;
        run();
    }

    private void run() {
        while (drained < cursors.length || startKey()) {
            if (!finishKey()) {
                return;
            }
        }
    }

    /** Finds the lowest key, and the inputs that have it. Returns false if it must wait, or there is none. */
    private boolean startKey() {
        SortedCursor lowest = null;
        for (int input = 0; input < cursors.length; input++) {
            SortedCursor cursor = cursors[input];
            if (!cursor.load()) {
                wanted = input;
                return false;
            }
            if (!cursor.ended && (lowest == null || cursor.keys.compareKeys(lowest.keys) < 0)) {
                lowest = cursor;
            }
        }
        if (lowest == null) {
            wanted = FINISHED;
            return false;
        }
        for (int input = 0; input < cursors.length; input++) {
            matches[input].present = !cursors[input].ended && cursors[input].keys.compareKeys(lowest.keys) == 0;
            if (matches[input] instanceof HeldGroup group) {
                group.clear();
            }
        }
        joined = combinations.requiredArePresent();
        drained = 0;
        return true;
    }

    private boolean finishKey() {
        for (; drained < cursors.length; drained++) {
            // The streaming input goes last.
            int input = (streaming + 1 + drained) % cursors.length;
            if (matches[input].present && !drain(input)) {
                wanted = input;
                return false;
            }
        }
        if (joined && !streamed.present) {
            combinations.run();
        }
        return true;
    }

    private boolean drain(int input) {
        SortedCursor cursor = cursors[input];
        while (cursor.load()) {
            if (cursor.ended || (tookAny && cursor.startsGroup)) {
                tookAny = false;
                return true;
            }
            if (!joined || (tookAny && dedup[input])) {
                unused[input].copy(cursor.records, cursor.record);
            } else if (matches[input] instanceof HeldGroup group) {
                group.add(cursor.records, cursor.record, cursor.number);
            } else {
                streamed.set(cursor.records, cursor.record, cursor.number);
                combinations.run();
            }
            tookAny = true;
            cursor.skip();
        }
        return false;
    }
}
