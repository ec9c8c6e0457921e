package headwater.graph.check;

import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import java.util.List;

/**
 * The part of a graph that lies upstream of one flow, which can run however unfinished the rest is.
 *
 * @param graph has that part as its first phase. Its second, which is never run, holds the other lookups and the far
 *     ends of the flows that leave the part.
 * @param flow one of the graph's
 */
public record Excerpt(ResolvedGraph graph, ResolvedFlow flow) {
    /** Says why the part cannot run. */
    public static final class Unready extends Exception {
        private static final long serialVersionUID = 1;

        private final transient List<Problem> problems;

        Unready(List<Problem> problems) {
            super(problems.get(0).toString(), null, false, false);
            this.problems = List.copyOf(problems);
        }

        public List<Problem> problems() {
            return problems;
        }
    }
}
