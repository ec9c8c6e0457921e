package headwater.runtime.job;

import java.util.ArrayList;
import java.util.List;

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

    /** What one partition of a component would like, and how many partitions it has. */
    record Want(long bytes, int partitions) {}

    /** The most that a partition gets among these: those that want less get what they want, and the rest share alike. */
    long largestShare(List<Want> wants) {
        List<Want> rising = new ArrayList<>(wants);
        rising.sort((one, other) -> Long.compare(one.bytes(), other.bytes()));
        long left = (long) (memory * HELD_SHARE);
        long takers = 0;
        for (Want want : rising) {
            takers += want.partitions();
        }
        for (Want want : rising) {
            if (want.bytes() > left / takers) {
                return left / takers;
            }
            left -= want.bytes() * want.partitions();
            takers -= want.partitions();
        }
        return Long.MAX_VALUE;
    }
}
