package headwater.runtime.entry;

import headwater.runtime.operator.Script;
import java.util.List;

/** Entries dealt into buckets on every core, so that each bucket can then be a task. Input order holds in a bucket. */
public final class Buckets {
    private static final int ENTRIES_PER_TASK = 1 << 17;

    /** Tasks share a list this long, since the collector leaves a large array where it is and copies a small one. */
    private static final int ENTRIES_PER_LIST = 1 << 22;

    private final int count;
    private final Dealt[] dealt;

    public interface Classifier {
        int bucket(long tag, long address);
    }

    /** Where one task's entries go, in bucket order. */
    private static final class Dealt {
        final EntryList entries;
        final int total;

        /** Where each bucket starts, and the last one ends. */
        final int[] starts;

        Dealt(EntryList entries, int total, int buckets) {
            this.entries = entries;
            this.total = total;
            starts = new int[buckets + 1];
            starts[0] = entries.count;
            entries.count += total;
        }
    }

    private Buckets(int count, long entries, List<List<EntryList>> runs) {
        this.count = count;
        dealt = new Dealt[runs.size()];
        EntryList list = new EntryList(0);
        long left = entries;
        for (int task = 0; task < dealt.length; task++) {
            int total = 0;
            for (EntryList piece : runs.get(task)) {
                total += piece.count;
            }
            if (total > list.tags.length - list.count) {
                list = new EntryList((int) Math.min(left, Math.max(total, ENTRIES_PER_LIST)));
            }
            dealt[task] = new Dealt(list, total, count);
            left -= total;
        }
    }

    /** Adds the step that fills the buckets. */
    public static Buckets deal(Script script, Pieces pieces, int count, Classifier classifier) {
        List<List<EntryList>> runs = pieces.inRunsOf(ENTRIES_PER_TASK);
        Buckets buckets = new Buckets(count, pieces.count(), runs);
        script.tasks(runs.size(), context -> task -> buckets.deal(runs.get(task), classifier, buckets.dealt[task]));
        return buckets;
    }

    /** Replaces the list's contents by a bucket's. */
    public void collect(int bucket, EntryList into) {
        into.count = 0;
        for (Dealt part : dealt) {
            into.addAll(part.entries, part.starts[bucket], part.starts[bucket + 1]);
        }
    }

    private void deal(List<EntryList> pieces, Classifier classifier, Dealt into) {
        char[] chosen = new char[into.total];
        int[] next = new int[count];
        int done = 0;
        for (EntryList piece : pieces) {
            classify(piece, classifier, chosen, done, next);
            done += piece.count;
        }
        for (int bucket = 0; bucket < count; bucket++) {
            into.starts[bucket + 1] = into.starts[bucket] + next[bucket];
            next[bucket] = into.starts[bucket];
        }
        done = 0;
        for (EntryList piece : pieces) {
            scatter(piece, chosen, done, next, into.entries);
            done += piece.count;
        }
    }

    private static void classify(EntryList piece, Classifier classifier, char[] chosen, int at, int[] sizes) {
        for (int index = 0; index < piece.count; index++) {
            int bucket = classifier.bucket(piece.tags[index], piece.addresses[index]);
            chosen[at + index] = (char) bucket;
            sizes[bucket]++;
        }
    }

    private static void scatter(EntryList piece, char[] chosen, int at, int[] next, EntryList entries) {
        for (int index = 0; index < piece.count; index++) {
            int to = next[chosen[at + index]]++;
            entries.tags[to] = piece.tags[index];
            entries.addresses[to] = piece.addresses[index];
        }
    }
}
