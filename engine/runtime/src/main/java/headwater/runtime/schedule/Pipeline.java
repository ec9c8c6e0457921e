package headwater.runtime.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node and the stateless nodes fused behind it. What changes while running is guarded by the scheduler's lock. */
final class Pipeline {
    // For each core.
    private static final int TURNS_AHEAD = 256;
    private static final int BATCHES_AHEAD = 4;

    final Node head;
    final Station soleStation;
    final List<Node> nodes = new ArrayList<>();
    final List<FlowQueue> exits = new ArrayList<>();

    private final int index;
    private final BitSet awake;
    private final int cores;
    private final Map<Node, BatchStep> fusedSteps = new HashMap<>();
    private final Deque<Morsel> unsettled = new ArrayDeque<>();
    private final List<Lane> freeLanes = new ArrayList<>();
    private int busyLanes;

    /** What the finished and unsettled morsels hold. */
    private int heldWeight;

    private @Nullable Step step;
    private boolean turnIsAlone;
    private boolean settling;
    private boolean broken;
    private boolean done;
    private boolean isCutShort;

    /** @param awake the pipelines worth asking for work, in which this one is bit {@code index} */
    Pipeline(Node head, int index, BitSet awake, int cores) {
        this.head = head;
        this.index = index;
        this.awake = awake;
        this.cores = cores;
        soleStation = new Station(head);
        nodes.add(head);
        head.steps.then(context -> head.spillArea.close());
        step = head.steps.next();
        awake.set(index);
    }

    void fuse(Node node, BatchStep only) {
        nodes.add(node);
        fusedSteps.put(node, only);
    }

    boolean hasFusedNodes() {
        return nodes.size() > 1;
    }

    BatchStep fusedStep(Node node) {
        return Objects.requireNonNull(fusedSteps.get(node));
    }

    void wake() {
        awake.set(index);
    }

    boolean isDone() {
        return done;
    }

    /** Moves past finished steps. Returns true the one time that this ends the pipeline. */
    boolean advance() {
        if (done || broken || !unsettled.isEmpty()) {
            return false;
        }
        step = isCutShort ? null : step;
        while (step != null && step.isExhausted()) {
            step = head.steps.next();
        }
        if (step == null) {
            done = true;
            freeLanes.clear();
            fusedSteps.values().forEach(BatchStep::dismissWorkers);
            for (FlowQueue exit : exits) {
                exit.close();
            }
        }
        return done;
    }

    /** Has it end after the turns that have started. */
    void cutShort() {
        isCutShort = true;
        wake();
    }

    boolean takesInput() {
        return step != null && step.takesInput();
    }

    boolean canStartTurn() {
        return step != null
                && !broken
                && !isCutShort
                && !turnIsAlone
                && busyLanes < cores
                && mayRunAhead()
                && !step.isExhausted()
                && step.awaited() == null
                && fullExit() == null;
    }

    /** One slow turn must not idle the other cores, so they go on for as long as their results take little room. */
    private boolean mayRunAhead() {
        return unsettled.size() < 2 * cores
                || (unsettled.size() < TURNS_AHEAD * cores && heldWeight < BATCHES_AHEAD * cores * Effect.BATCH_WEIGHT);
    }

    Morsel startTurn(Scheduler scheduler) {
        Step current = Objects.requireNonNull(step);
        turnIsAlone = current.runsAlone();
        Morsel morsel = new Morsel(scheduler, this, takeLane(), current.claim(), turnIsAlone);
        unsettled.add(morsel);
        return morsel;
    }

    void share() {
        turnIsAlone = false;
        wake();
    }

    void finish(Morsel morsel, boolean succeeded) {
        morsel.finished = true;
        heldWeight += morsel.weight();
        broken |= !succeeded;
        turnIsAlone &= !morsel.isAlone();
        busyLanes--;
        freeLanes.add(morsel.lane);
        wake();
    }

    /** The next morsel to settle, if it is ready and no other thread is settling. */
    @Nullable
    Morsel startSettling() {
        Morsel first = unsettled.peek();
        if (settling || first == null || !first.finished) {
            return null;
        }
        settling = true;
        heldWeight -= first.weight();
        return first;
    }

    void endSettling() {
        settling = false;
        unsettled.remove();
        wake();
    }

    boolean maySettleEarly(Morsel morsel) {
        return unsettled.peek() == morsel && fullExit() == null;
    }

    /** The input that the pipeline is idle for want of. */
    @Nullable
    Inlet awaited() {
        return step == null || turnIsAlone || step.isExhausted() ? null : step.awaited();
    }

    @Nullable
    FlowQueue fullExit() {
        for (FlowQueue exit : exits) {
            if (exit.isFull()) {
                return exit;
            }
        }
        return null;
    }

    private Lane takeLane() {
        busyLanes++;
        Thread thread = Thread.currentThread();
        int chosen = freeLanes.size() - 1;
        while (chosen > 0 && freeLanes.get(chosen).lastThread != thread) {
            chosen--;
        }
        Lane lane = chosen < 0 ? new Lane() : freeLanes.remove(chosen);
        lane.lastThread = thread;
        return lane;
    }
}
