package headwater.graph.check;

import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Scope;
import headwater.graph.parameters.Snapshot;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;

/** A checked graph as text, from which another machine makes the same components without the sandbox's files. */
public final class PortableGraph implements Serializable {
    private static final long serialVersionUID = 1;

    private final String text;
    private final String root;
    private final String currentFolder;
    private final Snapshot snapshot;

    /** The scripts stay behind, as they see every parameter and the whole environment. */
    PortableGraph(Graph graph, Scope scope) {
        text = GraphFile.canonicalText(graph.withJob(graph.job().withScripts(null, null)));
        root = scope.sandbox().root().toString();
        currentFolder = scope.arguments().currentFolder().toString();
        snapshot = scope.snapshot();
    }

    /** Throws {@link InvalidFileException} if the graph does not check here. */
    public ResolvedGraph resolve(Catalog catalog) throws InvalidFileException {
        Path name = Path.of("the graph");
        CheckResult result = new Checker(catalog, new Sandbox(Path.of(root), Map.of()), snapshot)
                .check(GraphFile.parse(name, text).graph(), snapshot.arguments(Path.of(currentFolder)));
        return result.resolved()
                .orElseThrow(() -> new InvalidFileException(name, "does not check here: " + result.problems()));
    }
}
