package headwater.graph.model;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a graph says of its job as a whole.
 *
 * @param checkpoints the phases that end in one
 * @param startScript shell text that runs before any input is opened
 * @param endScript shell text that runs after commit or rollback
 */
public record JobSettings(
        List<Integer> checkpoints,
        @Nullable Value startScript,
        @Nullable Value endScript) {
    public static final JobSettings NONE = new JobSettings(List.of(), null, null);

    public JobSettings {
        checkpoints = List.copyOf(checkpoints);
    }

    /** Adds or removes the checkpoint at the end of a phase. */
    public JobSettings withCheckpoint(int phase, boolean hasOne) {
        Set<Integer> changed = new TreeSet<>(checkpoints);
        changed.remove(phase);
        if (hasOne) {
            changed.add(phase);
        }
        return new JobSettings(List.copyOf(changed), startScript, endScript);
    }

    public JobSettings withScripts(@Nullable Value start, @Nullable Value end) {
        return new JobSettings(checkpoints, start, end);
    }
}
