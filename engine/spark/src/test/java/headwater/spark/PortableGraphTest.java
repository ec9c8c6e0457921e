package headwater.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.components.Library;
import headwater.graph.check.Checker;
import headwater.graph.check.PortableGraph;
import headwater.graph.file.GraphFile;
import headwater.graph.layout.MultifileDirectory;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Scope;
import headwater.graph.parameters.Snapshot;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.job.Route;
import headwater.spark.stage.Stage;
import headwater.spark.stage.Stages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a task is given of a graph. */
class PortableGraphTest {
    @TempDir
    Path folder;

    @Test
    void itMakesTheSameComponentsWithoutTheSandboxAndHoldsNoPasswordThatTheyDoNotUse() throws Exception {
        Shop shop = new Shop(folder.resolve("shop"));
        MultifileDirectory.create(shop.root.resolve("data/mfs"), 4);
        shop.write("sandbox.local.json", """
                {"format": 1, "parameters": {"SMALLEST": "$[random(1000000)]", "PASSWORD": "hunter2", "LOGIN": "me/$PASSWORD"}}""");
        shop.write(
                "mp/totals.mp",
                shop.read("mp/totals.mp")
                        .replace("\"layout\": 4", "\"layout\": \"$AI_MFS\"")
                        .replace("\"checkpoints\"", "\"end-script\": \"echo $LOGIN $TOKEN\", \"checkpoints\""));
        Graph graph = graph(shop, "totals");
        Checker checker = new Checker(Library.catalog(), new Sandbox(shop.root, Map.of("TOKEN", "hunter3")));
        ResolvedGraph here = checker.check(graph, Arguments.of(Map.of("LIMIT", "7")))
                .resolved()
                .orElseThrow();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(checker.portable(graph));
        }
        Files.move(shop.root, folder.resolve("gone"));

        PortableGraph portable =
                (PortableGraph) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

        assertThat(definitions(portable.resolve(Library.catalog()))).isEqualTo(definitions(here));
        assertThat(bytes.toString(UTF_8)).contains("too much").doesNotContain("hunter");
    }

    @Test
    void aFileThatWasNotSentIsNotLookedForOnDisk() throws Exception {
        Files.writeString(folder.resolve("late.dml"), "int");
        Sandbox sandbox = new Sandbox(folder, Map.of());
        Snapshot snapshot = new Scope(sandbox, Map.of(), Arguments.NONE).snapshot();

        assertThatThrownBy(() -> new Scope(sandbox, Map.of(), Arguments.NONE, snapshot).read("late.dml"))
                .hasMessageContaining("not among the files that were sent");
    }

    @Test
    void aSplitThatRejoinsIsCutIntoStagesThatFormNoRing() throws Exception {
        Shop shop = new Shop(folder);
        ResolvedGraph graph = new Checker(Library.catalog(), new Sandbox(folder, Map.of()))
                .check(graph(shop, "ring"), Arguments.NONE)
                .resolved()
                .orElseThrow();

        assertThat(Stages.of(graph, 0, Route.of(graph)))
                .extracting(Stage::labels)
                .containsExactly(
                        Set.of("Sales", "Copy", "Deal"),
                        Set.of("Pass"),
                        Set.of("Back", "Twice", "Last", "Same", "Again", "Both", "Log", "Each"));
    }

    private static Graph graph(Shop shop, String name) throws Exception {
        return GraphFile.parse(Path.of(name), shop.read("mp/" + name + ".mp")).graph();
    }

    private static List<?> definitions(ResolvedGraph graph) {
        return graph.components().stream()
                .map(each -> List.of(each.label(), each.layout(), each.definition()))
                .toList();
    }
}
