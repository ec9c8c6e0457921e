package headwater.graph.model;

import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The model's maps: unmodifiable, and in name order, so that a graph does not depend on how it was built. */
final class SortedMaps {
    private SortedMaps() {}

    static <V> Map<String, V> copyOf(Map<String, V> map) {
        return Collections.unmodifiableSortedMap(new TreeMap<>(map));
    }

    /** A copy with the entry set, or removed if the value is null. */
    static <V> Map<String, V> with(Map<String, V> map, String key, @Nullable V value) {
        Map<String, V> changed = new TreeMap<>(map);
        if (value == null) {
            changed.remove(key);
        } else {
            changed.put(key, value);
        }
        return changed;
    }

    static <V> Map<String, V> without(Map<String, V> map, Collection<String> keys) {
        Map<String, V> changed = new TreeMap<>(map);
        for (String key : keys) {
            changed.remove(key);
        }
        return changed;
    }

    static <V> Map<String, V> renamed(Map<String, V> map, String oldKey, String newKey) {
        return with(with(map, oldKey, null), newKey, map.get(oldKey));
    }
}
