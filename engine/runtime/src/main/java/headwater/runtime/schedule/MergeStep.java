package headwater.runtime.schedule;

import headwater.runtime.operator.BatchesInHand;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Merger;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A turn for each batch that a merger asks for, and for the end of each input. */
final class MergeStep implements Step {
    private static final int NOT_ASKED = -3;

    private final List<Inlet> inlets;
    private final Workers<Merger> workers;
    private final BatchesInHand inHand;
    private int wanted = NOT_ASKED;

    MergeStep(List<Inlet> inlets, Function<Context, Merger> worker) {
        this.inlets = inlets;
        workers = new Workers<>(worker);
        inHand = new BatchesInHand(inlets.size());
    }

    @Override
    public boolean runsAlone() {
        return true;
    }

    @Override
    public boolean isExhausted() {
        return wanted == Merger.FINISHED || wanted == Merger.PAUSED;
    }

    /** Makes the step ready to go on, and returns true, if it had only paused. */
    boolean resume() {
        boolean paused = wanted == Merger.PAUSED;
        wanted = paused ? NOT_ASKED : wanted;
        return paused;
    }

    @Override
    public @Nullable Inlet awaited() {
        if (wanted < 0) {
            return null;
        }
        Inlet inlet = inlets.get(wanted);
        return inlet.hasParcel() || inlet.hasEnded() ? null : inlet;
    }

    @Override
    public boolean takesInput() {
        return true;
    }

    @Override
    public Turn claim() {
        int input = wanted;
        Inlet.Arrival arrival = input == NOT_ASKED || inlets.get(input).hasEnded()
                ? null
                : inlets.get(input).take();
        return morsel -> {
            Merger merger = workers.at(morsel.headStation());
            if (input != NOT_ASKED) {
                inHand.give(merger, input, arrival == null ? null : arrival.open(morsel));
            }
            wanted = merger.wanted();
        };
    }
}
