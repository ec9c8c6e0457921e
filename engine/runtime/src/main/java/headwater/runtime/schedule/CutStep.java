package headwater.runtime.schedule;

import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Cutter;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A turn for each batch of one input, which starts alone and then makes way for the next. */
final class CutStep<T> implements Step {
    private final Inlet inlet;
    private final Workers<Cutter<T>> cutters;
    private final Workers<Consumer<T>> workers;
    private boolean isFinished;

    CutStep(Inlet inlet, Function<Context, Cutter<T>> cutter, Function<Context, Consumer<T>> worker) {
        this.inlet = inlet;
        cutters = new Workers<>(cutter);
        workers = new Workers<>(worker);
    }

    @Override
    public boolean runsAlone() {
        return true;
    }

    @Override
    public boolean isExhausted() {
        return isFinished;
    }

    @Override
    public @Nullable Inlet awaited() {
        return inlet.hasParcel() || inlet.hasEnded() ? null : inlet;
    }

    @Override
    public boolean takesInput() {
        return true;
    }

    @Override
    public Turn claim() {
        if (inlet.hasEnded()) {
            isFinished = true;
            return morsel -> cutters.at(morsel.headStation()).finish();
        }
        Inlet.Arrival arrival = inlet.take();
        return morsel -> {
            Batch batch = arrival.open(morsel);
            T piece = cutters.at(morsel.headStation()).cut(batch);
            if (piece != null) {
                morsel.share();
                workers.at(morsel.headStation()).accept(piece);
            }
            batch.release();
        };
    }
}
