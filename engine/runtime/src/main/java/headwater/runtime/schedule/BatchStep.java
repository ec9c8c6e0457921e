package headwater.runtime.schedule;

import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Processor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A turn for each batch of one input. */
final class BatchStep implements Step {
    private final Inlet inlet;
    private final Workers<Processor> workers;
    private final boolean alone;

    BatchStep(Inlet inlet, Function<Context, Processor> worker, boolean alone) {
        this.inlet = inlet;
        this.alone = alone;
        workers = new Workers<>(worker);
    }

    Processor worker(Station station) {
        return workers.at(station);
    }

    void dismissWorkers() {
        workers.clear();
    }

    @Override
    public boolean runsAlone() {
        return alone;
    }

    @Override
    public boolean isExhausted() {
        return inlet.hasEnded();
    }

    @Override
    public @Nullable Inlet awaited() {
        return inlet.hasParcel() ? null : inlet;
    }

    @Override
    public boolean takesInput() {
        return true;
    }

    @Override
    public Turn claim() {
        Inlet.Arrival arrival = inlet.take();
        return morsel -> {
            Batch batch = arrival.open(morsel);
            workers.at(morsel.headStation()).process(batch);
            batch.release();
        };
    }
}
