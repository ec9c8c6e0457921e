package headwater.spark.stage;

import headwater.runtime.files.Drafts;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.Rejection;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one attempt at a task has done so far.
 *
 * @param flows those that start in the task, by the names of their routes
 * @param result null while it runs
 */
public record Report(
        String round,
        Task.Id task,
        Map<String, FlowCount> flows,
        List<ComponentProgress> components,
        @Nullable Result result)
        implements Serializable {

    /**
     * What an attempt leaves when it ends.
     *
     * @param failure null if it succeeded
     * @param landed the file of each link that it wrote to shared storage, by the link's name
     * @param sent the digest of each link that it shuffled, by the link's name
     * @param received the same for each that it read from a shuffle
     * @param stamps those of the files that it read, by their names
     * @param kept the beginning of each reject, error and log output
     */
    public record Result(
            @Nullable Failure failure,
            List<Drafts.Draft> drafts,
            Map<String, String> landed,
            Map<String, Long> sent,
            Map<String, Long> received,
            Map<String, String> stamps,
            List<Rejection> rejections,
            Map<String, byte[]> kept)
            implements Serializable {}

    public @Nullable Failure failure() {
        return result == null ? null : result.failure;
    }

    public boolean hasSucceeded() {
        return result != null && result.failure == null;
    }
}
