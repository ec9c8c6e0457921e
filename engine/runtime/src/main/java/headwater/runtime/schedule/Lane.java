package headwater.runtime.schedule;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A station for each node of a pipeline: what one morsel at a time passes through. */
final class Lane {
    private final Map<Node, Station> stations = new HashMap<>();

    /** The thread whose cache is most likely to hold the lane's workers. */
    @Nullable
    Thread lastThread;

    Station station(Node node) {
        return stations.computeIfAbsent(node, Station::new);
    }
}
