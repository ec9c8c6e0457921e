package headwater.runtime.sort;

import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.entry.Entries;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.operator.BatchesInHand;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Cutter;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads an {@link EntryStore} in key order through runs on disk. Records keep their input numbers. */
public final class SortedReader {
    private static final int SMALLEST_BUFFER = 16 << 10;
    private static final int LARGEST_BUFFER = 128 << 10;
    private static final int FEWEST_WAYS = 8;
    private static final int MOST_WAYS = 1024;

    private final EntryStore store;
    private final BatchPool pool;
    private final RunMerger merger;
    private long[] numbers = new long[1];

    private SortedReader(EntryStore store, BatchPool pool) {
        this.store = store;
        this.pool = pool;
        List<Run> runs = new ArrayList<>();
        for (EntryWriter writer : store.writers) {
            runs.addAll(writer.runs);
        }
        store.writers.clear();
        int ways = (int) Math.max(FEWEST_WAYS, Math.min(MOST_WAYS, store.budget.limit() / SMALLEST_BUFFER));
        while (runs.size() > ways) {
            runs = mergePass(runs, ways);
        }
        merger = merge(runs);
    }

    /** Adds steps that give the stores, each in key order, to a merger as its inputs. */
    public static void feed(Script script, BatchPool pool, List<EntryStore> stores, Function<Context, Merger> worker) {
        for (EntryStore store : stores) {
            moveToDisk(script, store);
        }
        script.repeat(context -> {
            List<SortedReader> readers = new ArrayList<>();
            for (EntryStore store : stores) {
                readers.add(new SortedReader(store, pool));
            }
            Merger merger = worker.apply(context);
            BatchesInHand inHand = new BatchesInHand(readers.size());
            return () -> {
                int input = merger.wanted();
                if (input != Merger.FINISHED) {
                    inHand.give(merger, input, readers.get(input).next());
                }
                return input != Merger.FINISHED;
            };
        });
    }

    /** Adds steps that give the store in key order to a cutter, and its pieces to any worker. */
    public static <T> void cut(
            Script script,
            BatchPool pool,
            EntryStore store,
            Function<Context, Cutter<T>> cutter,
            Function<Context, Consumer<T>> worker) {
        moveToDisk(script, store);
        script.<Piece<T>>eachPiece(
                context -> {
                    SortedReader reader = new SortedReader(store, pool);
                    Cutter<T> own = cutter.apply(context);
                    return () -> {
                        Batch batch = reader.next();
                        if (batch == null) {
                            own.finish();
                        }
                        return batch == null ? null : new Piece<>(batch, own.cut(batch));
                    };
                },
                context -> {
                    Consumer<T> own = worker.apply(context);
                    return piece -> {
                        if (piece.work() != null) {
                            own.accept(piece.work());
                        }
                        piece.batch().release();
                    };
                });
    }

    private record Piece<T>(Batch batch, @Nullable T work) {}

    /** Adds steps that send the store's records to a port in key order. */
    public static void send(Script script, BatchPool pool, EntryStore store, String port) {
        feed(script, pool, List.of(store), context -> {
            Output output = context.output(port);
            return Merger.of(output::pass);
        });
    }

    /** Adds steps that free all the memory the store holds. */
    public static void moveToDisk(Script script, EntryStore store) {
        script.then(context -> {
            List<EntryWriter> writers = List.copyOf(store.writers);
            script.tasks(writers.size(), worker -> task -> writers.get(task).close());
        });
    }

    private @Nullable Batch next() {
        PooledBuffer records = pool.take(store.codec.slots());
        while (!records.isFull() && merger.next()) {
            if (records.count == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * numbers.length);
            }
            numbers[records.count] = Entries.number(merger.page(), merger.at());
            store.unpack(merger.page(), merger.at(), records);
        }
        if (records.count == 0) {
            records.release();
            return null;
        }
        return Batch.numbered(records, Arrays.copyOf(numbers, records.count));
    }

    /** Merges neighbours, so that ties keep their order. */
    private List<Run> mergePass(List<Run> runs, int ways) {
        SpillFile file = store.spillArea.newFile();
        Run.Writer writer = new Run.Writer(file);
        List<Run> merged = new ArrayList<>();
        for (int first = 0; first < runs.size(); first += ways) {
            RunMerger part = merge(runs.subList(first, Math.min(runs.size(), first + ways)));
            while (part.next()) {
                writer.add(part.page(), part.at());
            }
            merged.add(writer.endRun());
        }
        for (Run run : runs) {
            run.file().close();
        }
        return merged;
    }

    private RunMerger merge(List<Run> runs) {
        long share = store.budget.limit() / Math.max(1, runs.size());
        return new RunMerger(runs, (int) Math.max(SMALLEST_BUFFER, Math.min(LARGEST_BUFFER, share)));
    }
}
