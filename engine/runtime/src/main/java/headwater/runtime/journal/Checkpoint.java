package headwater.runtime.journal;

import java.nio.file.Path;
import java.util.Map;

/**
 * A point that a job can resume from.
 *
 * @param files the work files that later phases need, by a name for each
 * @param facts what is known of the job so far, as values by name, by topic
 */
public record Checkpoint(String phase, Map<String, Path> files, Map<String, Map<String, String>> facts) {
    public Map<String, String> facts(String topic) {
        return facts.getOrDefault(topic, Map.of());
    }
}
