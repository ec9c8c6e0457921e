package headwater.components.staging;

import headwater.components.shared.Call;
import headwater.components.shared.InputDefaults;
import headwater.components.shared.Logic;
import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.Stage;
import headwater.dml.program.Instance;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One worker of a Transformer. */
public final class StageRunner implements Processor, Stage {
    private static final int PASSES_BETWEEN_POLLS = 1024;

    private final Plan plan;
    private final RecordLayout input;
    private final Rejector rejector;
    private final @Nullable Call stage;
    private final @Nullable Call loopWhile;
    private final @Nullable Call loop;
    private final Target[] targets;
    private final SavedRecords saved;
    private final boolean looksAhead;

    // The input record being processed, the one after it, and the last of a batch while it waits for its successor.
    private final Held arrived;
    private final Held following;
    private final Held waiting;
    /** What {@code stage} took from the queue, which every pass starts with. */
    private final Held takenInStage;
    /** Two in turn, since an expression may still be using the record before. */
    private final Held[] taken;

    private Held current;
    private @Nullable Call running;
    private boolean hasFollowing;
    private boolean isWaiting;
    private long iteration;
    private long takenSinceEmpty;
    private int turn;

    private record Target(@Nullable Call constraint, Call derive, Output out) {}

    private StageRunner(StageSettings stages, Logic logic, Plan plan, Context context) {
        this.plan = plan;
        input = plan.layout("in");
        rejector = Rejector.of(plan, context);
        Instance instance = logic.instance();
        stage = logic.callIfDefined(instance, StageSettings.STAGE);
        loopWhile = logic.callIfDefined(instance, StageSettings.LOOP_WHILE);
        loop = logic.callIfDefined(instance, StageSettings.LOOP);
        targets = new Target[stages.outputs().size()];
        for (int output = 0; output < targets.length; output++) {
            StageSettings.Derivation names = stages.outputs().get(output);
            targets[output] = new Target(
                    logic.callIfDefined(instance, names.constraint()),
                    logic.call(instance, names.derive()),
                    context.output("out" + output));
        }
        int slots = input.slots();
        saved = new SavedRecords(slots, plan.budget().limit(), plan.spillArea());
        looksAhead = stages.program().program().looksAhead();
        arrived = new Held(slots);
        following = new Held(slots);
        waiting = new Held(slots);
        takenInStage = new Held(slots);
        taken = new Held[] {new Held(slots), new Held(slots)};
        current = arrived;
        instance.serve(this);
    }

    public static void write(StageSettings stages, Plan plan) {
        plan.tolerate(stages.threshold());
        Logic logic = new Logic(stages.program(), plan);
        InputDefaults defaults = new InputDefaults(stages.inputDefaults(), plan);
        Function<Context, Processor> worker = context -> {
            StageRunner runner = new StageRunner(stages, logic, plan, context);
            return defaults.before(runner, runner.rejector);
        };
        if (logic.isStateless()) {
            plan.script().eachBatch("in", worker);
        } else {
            plan.script().inOrder("in", worker);
        }
    }

    @Override
    public void process(Batch batch) {
        for (int position = 0; position < batch.count(); position++) {
            following.at(batch.records(), batch.record(position), batch.number(position));
            if (!looksAhead) {
                transform(following);
            } else {
                hasFollowing = true;
                if (isWaiting) {
                    transform(waiting);
                }
                waiting.at(following.records, following.record, following.number);
                isWaiting = true;
            }
        }
        if (looksAhead && batch.count() > 0) {
            waiting.copy(following);
        }
    }

    @Override
    public void finish() {
        hasFollowing = false;
        if (isWaiting) {
            transform(waiting);
        }
        long left = saved.length();
        if (left > 0) {
            Held oldest = takenInStage.takeFrom(saved);
            String reason = "SaveInputRecord queued this record, but GetSavedInputRecord never took it; " + left
                    + (left == 1 ? " record is" : " records are") + " still in the queue";
            rejector.reject(oldest.records, oldest.record, oldest.number, Cause.abort(reason));
        }
    }

    @Override
    public long iteration() {
        return iteration;
    }

    @Override
    public long save() {
        takenSinceEmpty = saved.length() == 0 ? 0 : takenSinceEmpty;
        saved.add(current.records, current.record, current.number);
        return saved.length();
    }

    @Override
    public long takeSaved() {
        if (saved.length() == 0) {
            throw new DmlException("GetSavedInputRecord found no saved record");
        }
        turn = 1 - turn;
        current = taken[turn].takeFrom(saved);
        if (running != null) {
            running.with(0, current.records, current.record);
        }
        return ++takenSinceEmpty;
    }

    @Override
    public boolean viewArrival(RecordRegister into, boolean next) {
        Held record = next ? following : arrived;
        input.view(into, record.records, record.record);
        return !next || hasFollowing;
    }

    /** An error outside an output's functions ends the record's passes, since the loop could otherwise never end. */
    @SuppressWarnings("ReferenceEquality") // It matters which holder is in use, whatever it holds.
    private void transform(Held record) {
        current = arrived.at(record.records, record.record, record.number);
        iteration = 0;
        try {
            if (stage != null) {
                var unused = given(stage).run();
            }
            Held start = current == arrived ? arrived : takenInStage.copy(current);
            while (startsPass(start)) {
                if (loop != null) {
                    var unused = given(loop).run();
                }
                for (Target target : targets) {
                    derive(target);
                }
            }
        } catch (Rejected rejected) {
            reject(rejected);
        }
    }

    private boolean startsPass(Held start) {
        current = start;
        if (++iteration % PASSES_BETWEEN_POLLS == 0) {
            plan.host().poll();
        }
        return loopWhile == null ? iteration == 1 : given(loopWhile).isTrue();
    }

    private void derive(Target target) {
        try {
            if (target.constraint() == null || given(target.constraint()).isTrue()) {
                given(target.derive()).emit(target.out().buffer());
                target.out().added();
            }
        } catch (Rejected rejected) {
            reject(rejected);
        }
    }

    private Call given(Call call) {
        running = call;
        return call.with(0, current.records, current.record);
    }

    private void reject(Rejected rejected) {
        running = null;
        rejector.reject(current.records, current.record, current.number, rejected.cause());
    }
}
