package headwater.runtime.job;

/**
 * What a job may use.
 *
 * @param memoryBytes for the whole job; no more than Java's heap is used, whatever this says
 * @param batchBytes the size of a full batch. Results do not depend on it.
 */
public record JobOptions(int cores, long memoryBytes, int batchBytes) {
    /** Readers take half of this at a time, so that a block and what is made of it fit in a core's own cache. */
    private static final int BATCH_BYTES = 512 << 10;

    public JobOptions(int cores, long memoryBytes) {
        this(cores, memoryBytes, BATCH_BYTES);
    }
}
