package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.Script;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a reader's steps at once, on the caller's thread, until its records are no longer wanted. */
final class SoleWorker implements Script, Context {
    private final Output records;
    private final Output dropped;
    private final @Nullable Consumer<String> malformed;
    private boolean wanted = true;
    private long position;

    /** @param malformed is told of each reject; without it, the first ends the reading */
    SoleWorker(BatchPool pool, int slots, Predicate<RecordBuffer> taker, @Nullable Consumer<String> malformed) {
        this.malformed = malformed;
        records = new Output(pool, slots, true, batch -> {
            wanted = wanted && taker.test(batch.records());
            batch.release();
        });
        dropped = new Output(pool, 1, false, Batch::release);
    }

    String explain(Cause cause, List<Culprit> culprits) {
        if (culprits.isEmpty()) {
            return cause.reason();
        }
        Culprit culprit = culprits.get(0);
        return culprit.place(position + culprit.number()) + ": " + cause.reason() + "\n  " + culprit.contents();
    }

    boolean isWanted() {
        return wanted;
    }

    @Override
    public void tasks(int count, Function<Context, IntConsumer> worker) {
        IntConsumer tasks = worker.apply(this);
        for (int task = 0; task < count && wanted; task++) {
            tasks.accept(task);
            records.flush();
        }
    }

    @Override
    public <T> void eachPiece(Function<Context, Supplier<@Nullable T>> cutter, Function<Context, Consumer<T>> worker) {
        Supplier<@Nullable T> pieces = cutter.apply(this);
        Consumer<T> consumer = worker.apply(this);
        for (T piece = pieces.get(); piece != null; piece = wanted ? pieces.get() : null) {
            consumer.accept(piece);
            records.flush();
        }
    }

    @Override
    public void repeat(Function<Context, BooleanSupplier> worker) {
        BooleanSupplier turn = worker.apply(this);
        for (boolean more = true; more && wanted; records.flush()) {
            more = turn.getAsBoolean();
        }
    }

    @Override
    public void eachBatch(String port, Function<Context, Processor> worker) {
        throw new IllegalStateException("a reader has no input");
    }

    @Override
    public void merge(List<Input> inputs, Function<Context, Merger> worker) {
        throw new IllegalStateException("a reader has no input");
    }

    @Override
    public void exchange(long number, Consumer<long[]> action) {
        then(context -> action.accept(new long[] {number}));
    }

    @Override
    public void takeTurns() {}

    @Override
    public Output output(String port) {
        return port.equals("read") ? records : dropped;
    }

    @Override
    public List<Output> outputs(String port) {
        return List.of(output(port));
    }

    @Override
    public void reject(Cause cause, List<Culprit> culprits) {
        if (malformed == null || cause.fatal()) {
            throw new JobFailure(cause, culprits);
        }
        malformed.accept(explain(cause, culprits));
    }

    @Override
    public void advance(long passed) {
        position += passed;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public void addFraction(double fraction) {}

    @Override
    public void tally(String what, long count) {}

    @Override
    public void whenInOrder(Runnable action) {
        action.run();
    }

    @Override
    public <T> T waitFor(String what, Blocking<T> call) throws IOException {
        return call.call();
    }
}
