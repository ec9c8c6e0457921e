package headwater.runtime.operator;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The steps that an operator asks the runtime to take, one after another. A step starts when all of the one before has
 * finished, and sees what it did. Whatever the steps emit leaves in order: step by step, and within a step batch by
 * batch or task by task, however many cores did the work.
 *
 * <p>A step is given as a function from a {@link Context} to a worker. A parallel step calls it once for each core that
 * joins in; an ordered step calls it once. A worker is used by one thread at a time.
 *
 * <p>An operator whose whole script is one {@link #eachBatch} is stateless, and may be fused with the one before it.
 */
public interface Script {
    /** Gives each of the port's batches to any one worker. A worker sees its batches in input order. */
    void eachBatch(String port, Function<Context, Processor> worker);

    /** Runs tasks numbered from 0 on any workers. */
    void tasks(int count, Function<Context, IntConsumer> worker);

    /** Asks for pieces of work one at a time, until there is none, and hands each to any worker. */
    <T> void eachPiece(Function<Context, Supplier<@Nullable T>> cutter, Function<Context, Consumer<T>> worker);

    /** Gives the port's batches to one cutter in order, and each piece that it cuts to any worker. */
    default <T> void eachCut(String port, Function<Context, Cutter<T>> cutter, Function<Context, Consumer<T>> worker) {
        throw new IllegalStateException("this script has no input");
    }

    /** Gives one worker the batches it asks for. */
    void merge(List<Input> inputs, Function<Context, Merger> worker);

    /** Calls one worker, which should emit about a batch each time, until it returns false. */
    void repeat(Function<Context, BooleanSupplier> worker);

    /**
     * Waits until every partition of the component has brought a number, and then runs an action alone with all of them.
     * A script can do this once.
     */
    void exchange(long number, Consumer<long[]> action);

    /** Makes the parallel steps that follow take turns, in order, for DML that keeps state between records. */
    void takeTurns();

    /** Gives all of the port's batches to one worker, in order. */
    default void inOrder(String port, Function<Context, Processor> worker) {
        merge(List.of(Input.of(port)), context -> Merger.of(worker.apply(context)));
    }

    /** Runs an action alone. Steps that it adds come next, so it can decide from what the earlier steps found. */
    default void then(Consumer<Context> action) {
        repeat(context -> () -> {
            action.accept(context);
            return false;
        });
    }
}
