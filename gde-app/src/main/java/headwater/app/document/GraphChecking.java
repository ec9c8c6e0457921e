package headwater.app.document;

import headwater.app.check.Checks;
import headwater.app.check.Findings;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Keeps the check of an open graph up to date, and resolves values as the checker would. */
public final class GraphChecking {
    private final GraphDocument document;
    private final @Nullable Nest nest;
    private final Checks checks;
    private final InputSamples samples = new InputSamples();
    private final Newest<Findings> checking;
    private final ReadOnlyObjectWrapper<Findings> findings;

    GraphChecking(GraphDocument document, @Nullable Nest nest) {
        this.document = document;
        this.nest = nest;
        Services services = document.services();
        Sandbox sandbox = document.file().sandbox();
        checks = new Checks(services.catalogs(), sandbox);
        findings = new ReadOnlyObjectWrapper<>(Findings.none(services.catalogs().of(sandbox)));
        checking = new Newest<>(services, "Could not check " + document.file().name(), findings::set);
        if (nest == null) {
            document.setup().parameterSet().subscribe((before, now) -> recheck());
        } else {
            nest.outer().findings().subscribe((before, now) -> recheck());
        }
    }

    ReadOnlyObjectProperty<Findings> findings() {
        return findings.getReadOnlyProperty();
    }

    /** Checks a graph afresh, without showing the result. */
    public CompletableFuture<Findings> check(Graph graph, Arguments arguments) {
        return document.services().background().compute(() -> checks.graph(graph, arguments));
    }

    /** The graph's samples, which its embedded graphs do not have. */
    public InputSamples samples() {
        return samples;
    }

    Checks checks() {
        return checks;
    }

    /** What the labels of this graph's components start with in the whole graph. */
    public String prefix() {
        return nest == null ? "" : nest.outer().checking().prefix() + nest.prefix();
    }

    void recheck() {
        Graph graph = document.graph();
        Arguments arguments = document.setup().arguments();
        Nest around = nest;
        if (around == null) {
            checking.request(() -> checks.graph(graph, arguments));
        } else if (document.exists()) {
            Findings outer = around.outer().findings().get();
            checking.request(() -> outer.inside(around.label(), checks.graph(graph, Arguments.NONE)));
        }
    }

    /** The file that a value names. */
    public CompletableFuture<Path> fileOf(Value value) {
        Map<String, GraphParameter> parameters = parametersInSight();
        Arguments arguments = document.setup().arguments();
        return document.services().background().compute(() -> checks.fileOf(value, parameters, arguments));
    }

    public Map<String, GraphParameter> parametersInSight() {
        return nest == null ? document.graph().parameters() : nest.parameters();
    }
}
