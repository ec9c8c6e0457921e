package headwater.graph.check;

import headwater.graph.layout.FlowKind;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.resolved.ResolvedGraph;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that could be worked out about a graph, however unfinished it is.
 *
 * @param components every box by label, those inside subgraphs as {@code Outer/Inner}
 * @param owners for each of those labels, that of the graph's own box which is it or holds it
 * @param flowKinds by position in the graph's flows, for those whose ends suit each other
 * @param parameters the final values of those of the graph's own parameters that have one, with secrets masked
 * @param missingParameters the required ones that have none
 * @param files the DML and other text files that the graph uses
 * @param resolved present exactly when no problem blocks a run, unless the graph has ports: such a graph runs only
 *     inside another
 */
public record CheckResult(
        Graph graph,
        Map<String, CheckedComponent> components,
        Map<String, String> owners,
        Map<Integer, FlowKind> flowKinds,
        List<Problem> problems,
        Map<String, String> parameters,
        List<String> missingParameters,
        Set<Path> files,
        Optional<ResolvedGraph> resolved) {

    /** Why adding this flow to the checked graph would be wrong; empty if it would not. */
    public Optional<String> objectionTo(Flow flow) {
        return Optional.ofNullable(Connections.objection(this, flow));
    }
}
