package headwater.spark.executor;

import headwater.runtime.job.JobOptions;
import java.io.Serializable;

/**
 * What an executor may use, where the driver knows better than the executor itself.
 *
 * @param cores 0 for those of Spark's settings, or else of the machine
 */
public record Capacity(int cores, long memoryBytes) implements Serializable {
    public static final Capacity OWN = new Capacity(0, Long.MAX_VALUE);

    /** The rest is for Spark's own buffers. */
    private static final double TASKS_SHARE = 0.75;

    JobOptions ofTask(double taskCores) {
        Runtime machine = Runtime.getRuntime();
        int all = cores > 0
                ? cores
                : Messenger.executor().conf().getInt("spark.executor.cores", machine.availableProcessors());
        double share = TASKS_SHARE * taskCores / Math.max(taskCores, all);
        return new JobOptions((int) Math.ceil(taskCores), (long) (share * Math.min(memoryBytes, machine.maxMemory())));
    }
}
