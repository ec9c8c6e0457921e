package headwater.graph.parameters;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Notes what a graph's own texts ask of its parameters, for a {@link Snapshot}; and gives the answers of an earlier one. */
final class Recording {
    private final @Nullable Snapshot replayed;
    private final Map<String, Binding> bindings = new HashMap<>();
    private final Set<String> given = new HashSet<>();

    Recording(@Nullable Snapshot replayed) {
        this.replayed = replayed;
    }

    Set<String> replayedSecrets() {
        return replayed == null ? Set.of() : replayed.secrets;
    }

    /** Here and below, the prefix has the labels of the subgraphs around the name. */
    @Nullable
    Binding replayed(String prefix, String name) {
        return replayed == null ? null : replayed.bindings.get(key(prefix, name));
    }

    /** Whether a name is defined outside the graph: where the snapshot was made, or else here. */
    boolean isGiven(String name, boolean isGivenHere) {
        return replayed == null ? isGivenHere : replayed.given.contains(name);
    }

    void note(String prefix, String name, Binding binding) {
        bindings.put(key(prefix, name), binding);
    }

    void noteGiven(String name) {
        given.add(name);
    }

    /** Looks a name up without its being noted. */
    Binding unnoted(String prefix, String name, Supplier<Binding> lookUp) {
        boolean wasNoted = bindings.containsKey(key(prefix, name));
        try {
            return lookUp.get();
        } finally {
            if (!wasNoted) {
                bindings.remove(key(prefix, name));
            }
        }
    }

    void addTo(Snapshot snapshot) {
        snapshot.bindings.putAll(bindings);
        snapshot.given.addAll(given);
    }

    private static String key(String prefix, String name) {
        return prefix + '\0' + name;
    }
}
