package headwater.graph.parameters;

import headwater.graph.sandbox.Sandbox;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What expressions have given, so that each is evaluated once for a job however often it is checked or resumed. */
final class Computed {
    private final Map<String, String> earlier;
    private final Sandbox sandbox;
    private final Map<String, String> values = new TreeMap<>();
    private final Set<String> secretKeys = new HashSet<>();

    /** The part of the graph whose text is being read. */
    String site = "";

    Computed(Map<String, String> earlier, Sandbox sandbox) {
        this.earlier = earlier;
        this.sandbox = sandbox;
    }

    /**
     * The value that was first given for the same question, or else the fresh one.
     *
     * @param question the expression with its place and the values that it read
     * @param fresh null if it has just failed
     */
    @Nullable
    String settle(String question, @Nullable String fresh, boolean isSecret) {
        String key = sandbox.withoutOwnPath(question);
        String value = values.getOrDefault(key, earlier.getOrDefault(key, fresh));
        if (value != null) {
            values.put(key, value);
        }
        if (isSecret) {
            secretKeys.add(key);
        }
        return value;
    }

    Map<String, String> all() {
        return Collections.unmodifiableMap(values);
    }

    Map<String, String> withoutSecrets(Masker masker) {
        Map<String, String> open = new TreeMap<>();
        for (Map.Entry<String, String> entry : values.entrySet()) {
            String both = entry.getKey() + "\n" + entry.getValue();
            if (!secretKeys.contains(entry.getKey()) && masker.mask(both).equals(both)) {
                open.put(entry.getKey(), entry.getValue());
            }
        }
        return Collections.unmodifiableMap(open);
    }
}
