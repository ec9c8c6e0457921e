package headwater.runtime.entry;

import headwater.runtime.operator.Script;
import java.util.List;

/** Entries dealt into buckets on every core, so that each bucket can then be a task. Input order holds in a bucket. */
public final class Buckets {
    private static final int ENTRIES_PER_TASK = 1 << 17;

    private final int count;
    private final Dealt[] dealt;

    public interface Classifier {
        int bucket(long tag, long address);
    }

    /** One task's entries in bucket order, and where each bucket ends. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Dealt(EntryList entries, int[] ends) {}

    private Buckets(int count, int tasks) {
        this.count = count;
        dealt = new Dealt[tasks];
    }

    /** Adds the step that fills the buckets. */
    public static Buckets deal(Script script, Pieces pieces, int count, Classifier classifier) {
        List<List<EntryList>> runs = pieces.inRunsOf(ENTRIES_PER_TASK);
        Buckets buckets = new Buckets(count, runs.size());
        script.tasks(runs.size(), context -> task -> buckets.dealt[task] = buckets.deal(runs.get(task), classifier));
        return buckets;
    }

    /** Replaces the list's contents by a bucket's. */
    public void collect(int bucket, EntryList into) {
        into.count = 0;
        for (Dealt part : dealt) {
            into.addAll(part.entries(), bucket == 0 ? 0 : part.ends()[bucket - 1], part.ends()[bucket]);
        }
    }

    private Dealt deal(List<EntryList> pieces, Classifier classifier) {
        int total = 0;
        for (EntryList piece : pieces) {
            total += piece.count;
        }
        char[] chosen = new char[total];
        int[] next = new int[count];
        int done = 0;
        for (EntryList piece : pieces) {
            classify(piece, classifier, chosen, done, next);
            done += piece.count;
        }
        for (int bucket = 0, start = 0; bucket < count; bucket++) {
            int size = next[bucket];
            next[bucket] = start;
            start += size;
        }
        EntryList entries = new EntryList(total);
        for (EntryList piece : pieces) {
            scatter(piece, chosen, next, entries);
        }
        return new Dealt(entries, next);
    }

    private static void classify(EntryList piece, Classifier classifier, char[] chosen, int at, int[] sizes) {
        for (int index = 0; index < piece.count; index++) {
            int bucket = classifier.bucket(piece.tags[index], piece.addresses[index]);
            chosen[at + index] = (char) bucket;
            sizes[bucket]++;
        }
    }

    private static void scatter(EntryList piece, char[] chosen, int[] next, EntryList entries) {
        for (int index = 0; index < piece.count; index++) {
            int to = next[chosen[entries.count + index]]++;
            entries.tags[to] = piece.tags[index];
            entries.addresses[to] = piece.addresses[index];
        }
        entries.count += piece.count;
    }
}
