package headwater.components.generating;

import headwater.graph.component.Parameter;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Makes a number of records on every core. */
public final class Counted {
    public static final Parameter NUM_RECORDS = Parameter.integer(
                    "num-records", 0, Long.MAX_VALUE, "How many records each partition makes.")
            .required();

    private static final long SMALLEST_TASK = 4096;
    private static final int MOST_TASKS = 1 << 30;

    private Counted() {}

    /** One worker's way of making records. */
    public interface Maker {
        /** Makes the record with that index, from 1. */
        void make(long index, SplittableRandom random);
    }

    /** Adds the step. The random numbers that a record gets do not depend on which worker makes it. */
    public static void make(long count, Seed seed, Plan plan, Function<Context, Maker> worker) {
        long each = Math.max(SMALLEST_TASK, count / MOST_TASKS + 1);
        int tasks = count == 0 ? 0 : (int) ((count - 1) / each + 1);
        plan.script().tasks(tasks, context -> {
            Maker maker = worker.apply(context);
            return task -> {
                SplittableRandom random = seed.random(plan.partition(), task);
                long before = task * each;
                long own = Math.min(each, count - before);
                for (long made = 0; made < own; made++) {
                    maker.make(before + made + 1, random);
                }
                context.addFraction((double) own / (double) count);
            };
        });
    }
}
