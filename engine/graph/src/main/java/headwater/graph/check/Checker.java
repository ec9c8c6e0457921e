package headwater.graph.check;

import headwater.dml.text.Source;
import headwater.graph.component.Catalog;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks graphs of one sandbox. It runs no program, writes nothing and opens no data file. Keep one for each open
 * graph: checking again after an edit redoes only the components that the edit touched.
 */
public final class Checker {
    private final Catalog catalog;
    private final Sandbox sandbox;
    private @Nullable Memory memory;

    public Checker(Catalog catalog, Sandbox sandbox) {
        this.catalog = catalog;
        this.sandbox = sandbox;
    }

    public synchronized CheckResult check(Graph graph, Arguments arguments) {
        return begin(graph, arguments).run();
    }

    /**
     * What lies upstream of an output port.
     *
     * @param to the other end of one of the port's flows; null for its first, or if it has none
     */
    public synchronized Excerpt upstreamOf(Graph graph, Arguments arguments, Endpoint from, @Nullable Endpoint to)
            throws Excerpt.Unready {
        return begin(graph, arguments).excerpt(from, to);
    }

    private GraphCheck begin(Graph graph, Arguments arguments) {
        if (memory == null || !memory.top.scope().isCurrent(graph.parameters(), arguments)) {
            memory = new Memory(new Scope(sandbox, graph.parameters(), arguments));
        }
        return new GraphCheck(graph, catalog, memory);
    }

    /**
     * Checks the text of a .dml or .xfr file as far as that can be done with no component to call it.
     *
     * @param graph whose parameters the text may use; {@link Graph#EMPTY} for the sandbox's alone
     */
    public List<Problem> checkDml(Path file, String text, Graph graph, Arguments arguments) {
        Scope scope = new Scope(sandbox, graph.parameters(), arguments);
        List<Problem> problems = new ArrayList<>();
        if (GraphCheck.checkSurroundings(scope, problems)) {
            Subject.GRAPH.attempt(scope, problems, () -> {
                Source source = scope.expand(Scope.sourceOf(file.toAbsolutePath(), text));
                scope.dml().check(source);
                return source;
            });
        }
        return GraphCheck.masked(problems, scope);
    }
}
