package headwater.runtime.schedule;

import headwater.runtime.operator.Context;
import headwater.runtime.operator.Cutter;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps that a node has still to take. */
final class Steps implements Script {
    private final Node node;
    private final Deque<Step> added = new ArrayDeque<>();
    private final Deque<Step> waiting = new ArrayDeque<>();
    private boolean takingTurns;
    private @Nullable Step current;

    Steps(Node node) {
        this.node = node;
    }

    @Override
    public void eachBatch(String port, Function<Context, Processor> worker) {
        added.add(new BatchStep(node.inlet(Input.of(port)), worker, takingTurns));
    }

    @Override
    public void tasks(int count, Function<Context, IntConsumer> worker) {
        added.add(new TaskStep(count, worker, takingTurns));
    }

    @Override
    public <T> void eachPiece(Function<Context, Supplier<@Nullable T>> cutter, Function<Context, Consumer<T>> worker) {
        Workers<Supplier<@Nullable T>> cutters = new Workers<>(cutter);
        Workers<Consumer<T>> workers = new Workers<>(worker);
        added.add(new SerialStep(morsel -> {
            T piece = cutters.at(morsel.headStation()).get();
            if (piece == null) {
                return false;
            }
            morsel.share();
            workers.at(morsel.headStation()).accept(piece);
            return true;
        }));
    }

    @Override
    public <T> void eachCut(String port, Function<Context, Cutter<T>> cutter, Function<Context, Consumer<T>> worker) {
        added.add(new CutStep<>(node.inlet(Input.of(port)), cutter, worker));
    }

    @Override
    public void merge(List<Input> inputs, Function<Context, Merger> worker) {
        List<Inlet> inlets = new ArrayList<>();
        for (Input input : inputs) {
            inlets.add(node.inlet(input));
        }
        added.add(new MergeStep(inlets, worker));
    }

    @Override
    public void repeat(Function<Context, BooleanSupplier> worker) {
        Workers<BooleanSupplier> workers = new Workers<>(worker);
        added.add(new SerialStep(morsel -> workers.at(morsel.headStation()).getAsBoolean()));
    }

    @Override
    public void exchange(long number, Consumer<long[]> action) {
        added.add(node.meeting.attend(node, number));
        then(context -> action.accept(node.meeting.numbers()));
    }

    @Override
    public void takeTurns() {
        takingTurns = true;
    }

    /** The node's only step, if it is stateless. */
    @Nullable
    BatchStep stateless() {
        return added.size() == 1 && added.getFirst() instanceof BatchStep step && !step.runsAlone() ? step : null;
    }

    @Nullable
    Step next() {
        if (current instanceof MergeStep merge && merge.resume()) {
            waiting.addFirst(merge);
        }
        while (!added.isEmpty()) {
            waiting.addFirst(added.removeLast());
        }
        current = waiting.poll();
        return current;
    }
}
