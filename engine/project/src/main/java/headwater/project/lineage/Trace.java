package headwater.project.lineage;

import headwater.graph.model.Flow;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a field comes from, or where it goes.
 *
 * @param ends the dataset fields on the way, those of the graph itself first, and where the path cannot be followed
 * @param components those of the graph itself that the path touches, as {@code Outer/Inner} inside a subgraph
 * @param flows the fields that it takes along each flow of the graph itself
 * @param remarks what else there is to say, such as why the answer may be incomplete
 */
public record Trace(List<End> ends, Set<String> components, Map<Flow, Set<String>> flows, List<String> remarks) {
    /** A dataset's field or, where {@code unknown} says why, one from which the path cannot be followed. */
    public record End(
            Path graph,
            String component,
            String field,
            @Nullable String unknown) {
        public String name() {
            return component + "." + field;
        }
    }
}
