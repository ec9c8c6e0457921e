package headwater.graph.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Source;
import headwater.graph.component.Catalog;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Overlay;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks graphs of one sandbox. It runs no program, writes nothing and opens no data file. Keep one for each open
 * graph: checking again after an edit redoes only the components that the edit touched.
 */
public final class Checker {
    private final Catalog catalog;
    private final Sandbox sandbox;
    private @Nullable Memory memory;

    private final Overlay overlay;

    public Checker(Catalog catalog, Sandbox sandbox) {
        this(catalog, sandbox, Overlay.NONE);
    }

    public Checker(Catalog catalog, Sandbox sandbox, Overlay overlay) {
        this.overlay = overlay;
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

    /** Takes the graph that was last checked, which must be able to run. */
    public synchronized PortableGraph portable(Graph graph) {
        return new PortableGraph(graph, requireNonNull(memory).top.scope());
    }

    private GraphCheck begin(Graph graph, Arguments arguments) {
        if (memory == null || !memory.top.scope().isCurrent(graph.parameters(), arguments)) {
            memory = new Memory(new Scope(sandbox, graph.parameters(), arguments, overlay));
        }
        return new GraphCheck(graph, catalog, memory);
    }

    /**
     * Checks one box of the graph last checked again, with other text. Empty if the box took no part in that check.
     *
     * @param written null for the value that a parameter has
     */
    public synchronized Optional<Trial> attempt(Trial.Site site, @Nullable Source written, Trial.Follower follower) {
        return trials().flatMap(trials -> trials.attempt(site, written, follower));
    }

    /** Where the graph last checked has a file as a format or as a parameter's DML. */
    public synchronized List<Trial.Site> sitesOf(Path file) {
        return trials().map(trials -> trials.sitesOf(file)).orElse(List.of());
    }

    /** Of the graph last checked. */
    public synchronized Circuit circuit() {
        return memory == null || memory.upstream == null ? Circuit.EMPTY : Circuit.of(memory.upstream);
    }

    /**
     * Which files a graph uses, and where. That needs no check of its DML, so it is quick.
     *
     * @param ifUncertain is run if an error, or a parameter with no value, may hide one
     */
    public synchronized List<FileUse> fileUses(Graph graph, Arguments arguments, Runnable ifUncertain) {
        return begin(graph, arguments).fileUses(ifUncertain);
    }

    private Optional<Trials> trials() {
        return memory == null || memory.upstream == null
                ? Optional.empty()
                : Optional.of(new Trials(memory, memory.upstream));
    }

    /**
     * Checks the text of a .dml or .xfr file as far as that can be done with no component to call it.
     *
     * @param graph whose parameters the text may use; {@link Graph#EMPTY} for the sandbox's alone
     */
    public List<Problem> checkDml(Path file, String text, Graph graph, Arguments arguments) {
        return checkDml(file, text, graph, arguments, (source, masker) -> null);
    }

    /** The same, for an editor. */
    public List<Problem> checkDml(Path file, String text, Graph graph, Arguments arguments, Trial.Follower follower) {
        Scope scope = new Scope(sandbox, graph.parameters(), arguments, overlay);
        List<Problem> problems = new ArrayList<>();
        if (GraphCheck.checkSurroundings(scope, problems)) {
            Subject.GRAPH.attempt(scope, problems, () -> {
                Source source = scope.expand(Scope.sourceOf(file.toAbsolutePath(), text));
                scope.observe(Subject.GRAPH.site(), follower.observerOf(source, scope.masker()));
                scope.dml().check(source);
                return source;
            });
        }
        return GraphCheck.masked(problems, scope);
    }
}
