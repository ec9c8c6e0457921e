package headwater.runtime.entry;

import headwater.runtime.operator.Script;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Entries dealt into buckets on every core, so that each bucket can then be a task. Input order holds in a bucket. Each
 * task puts its entries back into the pieces that they came from, since fresh memory is slow.
 */
public final class Buckets {
    private static final int ENTRIES_PER_TASK = 1 << 17;

    private final int count;
    private final Dealt[] dealt;

    public interface Classifier {
        int bucket(long tag, long address);
    }

    /** One task's pieces, which end to end are in bucket order, and the piece and index at which each bucket starts. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Dealt(List<EntryList> pieces, int[] firstPieces, int[] firstIndexes) {}

    private Buckets(int count, int tasks) {
        this.count = count;
        dealt = new Dealt[tasks];
    }

    /** Adds the step that fills the buckets. It leaves the pieces out of order. */
    public static Buckets deal(Script script, Pieces pieces, int count, Classifier classifier) {
        List<List<EntryList>> runs = pieces.inRunsOf(ENTRIES_PER_TASK);
        Buckets buckets = new Buckets(count, runs.size());
        script.tasks(runs.size(), context -> buckets.new Dealer(runs, classifier));
        return buckets;
    }

    /** Replaces the list's contents by a bucket's. */
    public void collect(int bucket, EntryList into) {
        into.count = 0;
        for (Dealt part : dealt) {
            int from = part.firstIndexes()[bucket];
            int last = part.firstPieces()[bucket + 1];
            for (int index = part.firstPieces()[bucket]; index < last; index++, from = 0) {
                EntryList piece = part.pieces().get(index);
                into.addAll(piece, from, piece.count);
            }
            into.addAll(part.pieces().get(last), from, part.firstIndexes()[bucket + 1]);
        }
    }

    private final class Dealer implements IntConsumer {
        private final List<List<EntryList>> runs;
        private final Classifier classifier;
        private final EntryList scratch = new EntryList(0);
        private char[] chosen = new char[0];

        Dealer(List<List<EntryList>> runs, Classifier classifier) {
            this.runs = runs;
            this.classifier = classifier;
        }

        @Override
        public void accept(int task) {
            List<EntryList> pieces = runs.get(task);
            int total = 0;
            for (EntryList piece : pieces) {
                total += piece.count;
            }
            scratch.reserve(total);
            if (chosen.length < total) {
                chosen = new char[scratch.tags.length];
            }
            int[] next = new int[count + 1];
            int done = 0;
            for (EntryList piece : pieces) {
                classify(piece, done, next);
                done += piece.count;
            }
            for (int bucket = 0; bucket < count; bucket++) {
                next[bucket + 1] += next[bucket];
            }
            dealt[task] = locate(pieces, next);
            done = 0;
            for (EntryList piece : pieces) {
                scatter(piece, done, next);
                done += piece.count;
            }
            done = 0;
            for (EntryList piece : pieces) {
                int size = piece.count;
                piece.count = 0;
                piece.addAll(scratch, done, done + size);
                done += size;
            }
        }

        /** Counts each bucket's entries in the place after its own. */
        private void classify(EntryList piece, int at, int[] sizes) {
            for (int index = 0; index < piece.count; index++) {
                int bucket = classifier.bucket(piece.tags[index], piece.addresses[index]);
                chosen[at + index] = (char) bucket;
                sizes[bucket + 1]++;
            }
        }

        private void scatter(EntryList piece, int at, int[] next) {
            for (int index = 0; index < piece.count; index++) {
                int to = next[chosen[at + index]]++;
                scratch.tags[to] = piece.tags[index];
                scratch.addresses[to] = piece.addresses[index];
            }
        }

        private static Dealt locate(List<EntryList> pieces, int[] starts) {
            Dealt dealt = new Dealt(pieces, new int[starts.length], new int[starts.length]);
            for (int bucket = 0, piece = 0, before = 0; bucket < starts.length; bucket++) {
                while (starts[bucket] - before > pieces.get(piece).count) {
                    before += pieces.get(piece++).count;
                }
                dealt.firstPieces()[bucket] = piece;
                dealt.firstIndexes()[bucket] = starts[bucket] - before;
            }
            return dealt;
        }
    }
}
