package headwater.spark.stage;

import static java.util.Objects.requireNonNull;

import headwater.graph.layout.FlowKind;
import headwater.runtime.job.Route;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;

/**
 * Components that straight flows join, and that run together as one task for each partition.
 *
 * @param number rises downstream
 * @param firstLinks for each flow to a later stage, by name, the number of its first link
 * @param links how many links leave for later stages, from all tasks
 */
public record Stage(int number, Set<String> labels, int partitions, Map<String, Integer> firstLinks, int links)
        implements Serializable {
    /** Takes a link that leaves for a later stage. */
    public int numberOf(Route route, Route.Pairing pairing) {
        int place = route.flow().kind() == FlowKind.STRAIGHT
                ? pairing.source()
                : pairing.source() * route.to().layout().partitions() + pairing.target();
        return requireNonNull(firstLinks.get(route.name())) + place;
    }
}
