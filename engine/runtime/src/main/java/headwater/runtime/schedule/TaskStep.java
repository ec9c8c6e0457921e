package headwater.runtime.schedule;

import headwater.runtime.operator.Context;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** A turn for each of a number of tasks. */
final class TaskStep implements Step {
    private final int count;
    private final Workers<IntConsumer> workers;
    private final boolean alone;
    private int next;

    TaskStep(int count, Function<Context, IntConsumer> worker, boolean alone) {
        this.count = count;
        this.alone = alone;
        workers = new Workers<>(worker);
    }

    @Override
    public boolean runsAlone() {
        return alone;
    }

    @Override
    public boolean isExhausted() {
        return next == count;
    }

    @Override
    public Turn claim() {
        int task = next++;
        return morsel -> workers.at(morsel.headStation()).accept(task);
    }
}
