package headwater.runtime.job;

import java.util.Arrays;

/** Divides a job's memory between the components that hold records and the batches on their way. */
final class MemoryPlan {
    /** The rest is for batches, compiled DML and the garbage collector's own needs. */
    private static final double HELD_SHARE = 0.5;

    private static final double QUEUED_SHARE = 0.1;
    private static final int SMALLEST_BATCH = 4 << 10;
    private static final int BATCHES_PER_CORE = 64;
    private static final int BATCHES_PER_FLOW = 2;

    private final JobOptions options;
    private final long memory;
    private final int flows;

    /** @param flows counting each pair of partitions that one joins */
    MemoryPlan(JobOptions options, int flows) {
        this.options = options;
        this.flows = Math.max(1, flows);
        memory = Math.min(options.memoryBytes(), Runtime.getRuntime().maxMemory());
    }

    int batchBytes() {
        long batches = (long) BATCHES_PER_CORE * options.cores() + (long) BATCHES_PER_FLOW * flows;
        return (int) Math.min(options.batchBytes(), Math.max(SMALLEST_BATCH, memory / 4 / batches));
    }

    int spareBatches() {
        return BATCHES_PER_CORE * options.cores();
    }

    int queueCapacity() {
        long affordable = (long) (memory * QUEUED_SHARE) / flows / batchBytes();
        return (int) Math.max(1, Math.min(2L * options.cores() + 2, affordable));
    }

    /** The most that any one component gets: those that want less get what they want, and the rest share alike. */
    long largestShare(long[] wanted) {
        long[] rising = wanted.clone();
        Arrays.sort(rising);
        long left = (long) (memory * HELD_SHARE);
        for (int index = 0; index < rising.length; index++) {
            long share = left / (rising.length - index);
            if (rising[index] > share) {
                return share;
            }
            left -= rising[index];
        }
        return Long.MAX_VALUE;
    }
}
