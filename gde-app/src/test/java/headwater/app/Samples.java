package headwater.app;

import headwater.components.Library;
import headwater.graph.component.Declaration;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Small graphs and sandboxes for tests. */
public final class Samples {
    public static final String FORMAT = "record string(\",\") name; decimal(\"\\n\") amount; end";
    public static final String DATA = "ann,120\nbob,30\ncy,500\ndee,100\neve,7\n";

    /** Read, Middle and Write in a row, where Middle is a sort by name. */
    public static final Graph CHAIN = chain(GraphComponent.of("sort").withParameter("key", Value.of("{name}")));

    private Samples() {}

    /** Reads data/in.dat through a component into data/out.dat. */
    public static Graph chain(GraphComponent middle) {
        return Graph.EMPTY
                .add(
                        "Read",
                        GraphComponent.of("input-file")
                                .withParameter("url", Value.of("$AI_SERIAL/in.dat"))
                                .withFormat("read", Value.of(FORMAT)),
                        new Position(0, 0))
                .add("Middle", middle, new Position(224, 0))
                .add(
                        "Write",
                        GraphComponent.of("output-file").withParameter("url", Value.of("$AI_SERIAL/out.dat")),
                        new Position(448, 0))
                .connect(Flow.of("Read", "read", "Middle", "in"))
                .connect(Flow.of("Middle", "out", "Write", "write"));
    }

    /** A chain whose middle is a reformat, with the lines of its function's body. */
    public static Graph reformatting(String body) {
        return chain(GraphComponent.of("reformat")
                        .withParameter("transform", Value.of("out :: reformat(in) =\nbegin\n" + body + "\nend;")))
                .setFormat("Write", "write", Value.of(FORMAT));
    }

    /** Makes a sandbox with the data and one graph, and gives the graph's path. */
    public static Path sandbox(Path root, Graph graph) throws IOException {
        new Sandbox(root, Map.of()).create(Map.of());
        Files.writeString(root.resolve("data/in.dat"), DATA);
        return GraphFile.create(root.resolve("mp/test.mp"), graph).path();
    }

    public static Declaration declaration(String type) {
        return Library.catalog().find(type).orElseThrow().declaration();
    }
}
