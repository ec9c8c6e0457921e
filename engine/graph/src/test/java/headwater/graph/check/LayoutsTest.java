package headwater.graph.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.graph.component.FilePattern;
import headwater.graph.layout.Layout;
import headwater.graph.layout.MultifileDirectory;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutsTest {
    private static final Value FORMAT = Value.of("record string(\"\\n\") k; end");

    private Path root;
    private Checker checker;

    @BeforeEach
    void makeSandbox(@TempDir Path folder) throws IOException {
        root = Files.createDirectory(folder.resolve("sales [2026]"));
        checker = new Checker(new Kinds().catalog(), new Sandbox(root, Map.of("WAYS", "5")));
        MultifileDirectory.create(root.resolve("data/mfs"), 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            file copy file                     | 1 1 1       | STRAIGHT STRAIGHT
            mfile copy mfile                   | 3 3 3       | STRAIGHT STRAIGHT
            mfile copy file                    | 3 3 1       | STRAIGHT FAN_IN
            mfile gather single file           | 3 1 1 1     | FAN_IN STRAIGHT STRAIGHT
            mfile gather mfile                 | 3 3 3       | STRAIGHT STRAIGHT
            mfile gather trash                 | 3 1 1       | FAN_IN STRAIGHT
            mfile total file                   | 3 1 1       | FAN_IN STRAIGHT
            file deal file                     | 1 1 1       | STRAIGHT STRAIGHT
            file deal copy copy mfile          | 1 1 3 3 3   | STRAIGHT FAN_OUT STRAIGHT STRAIGHT
            file deal copy=4 copy gather file  | 1 1 4 4 1 1 | STRAIGHT FAN_OUT STRAIGHT FAN_IN STRAIGHT
            file deal copy deal mfile          | 1 1 1 1 3   | STRAIGHT STRAIGHT STRAIGHT FAN_OUT
            file deal deal mfile               | 1 1 3 3     | STRAIGHT FAN_OUT ALL_TO_ALL
            mfile deal copy=$WAYS trash        | 3 3 5 5     | STRAIGHT ALL_TO_ALL STRAIGHT
            mfile deal single file             | 3 3 1 1     | STRAIGHT FAN_IN STRAIGHT
            file deal trash=$AI_MFS            | 1 1 3       | STRAIGHT FAN_OUT
            mfile copy=serial trash            | 3 1 1       | FAN_IN STRAIGHT
            """)
    void layoutsPropagateAndFlowsFollow(String chain, String partitions, String kinds) {
        ResolvedGraph resolved = check(chain(chain)).resolved().orElseThrow();
        assertThat(resolved.components())
                .map(component -> "" + component.layout().partitions())
                .containsExactly(partitions.split(" "));
        assertThat(resolved.flows()).map(flow -> flow.kind().name()).containsExactly(kinds.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            file copy=4 trash       | B.in: A is serial but B is 4-way; put a partition component
            mfile copy=4 trash      | B.in: A is 3-way but B is 4-way
            mfile single=1 file     | B.in: A is 3-way but B is serial; put a Gather
            file deal copy=257 mfile | C: layout: there must be from 1 to 256 partitions, not 257
            file deal copy=0 mfile  | C: layout: there must be from 1 to 256 partitions, not 0
            file copy=seriel mfile  | B: layout: expected serial, a number of partitions or a multifile directory
            file=2 trash            | A: layout: it cannot be 2-way: a dataset has the layout of its url
            file total=2 file       | B: layout: it cannot be 2-way: Total is always serial
            """)
    void aFaultIsReportedOnce(String chain, String message) {
        assertThat(check(chain(chain)).problems()).singleElement().asString().startsWith(message);
    }

    @Test
    void aPartitionComponentCountsEveryPartitionOfEveryFlowButSendsRejectsStraight() {
        Graph graph = chain("file deal mfile")
                .add("More", GraphComponent.of("trash").withLayout(Value.of(4)))
                .add("Rejects", GraphComponent.of("trash"))
                .connect(Flow.of("B", "out", "More", "in"))
                .connect(Flow.of("B", "reject", "Rejects", "in"));
        assertThat(check(graph).components().get("B").settings()).isEqualTo(7);
        assertThat(check(graph).components().get("Rejects").layout()).isEqualTo(Layout.SERIAL);
        Graph fewer = graph.update("More", box -> box.withLayout(Value.of(2)));
        assertThat(check(fewer).components().get("B").settings()).isEqualTo(5);
    }

    @Test
    void aBoxFedByAPartitionComponentFallsBackOnItsOtherInputs() {
        Graph graph = chain("file deal copy trash")
                .add("Large", dataset("read-parts", "mfile:$AI_MFS/large"))
                .connect(Flow.of("Large", "read", "C", "in"));
        assertThat(check(graph).components().get("D").settings()).isEqualTo(3);
    }

    @Test
    void aMultifileIsAFileInEachPartitionAndMovesWithItsSandbox() throws IOException {
        Path moved = Files.move(root, root.resolveSibling("moved"));
        checker = new Checker(new Kinds().catalog(), new Sandbox(moved, Map.of()));
        Graph graph = chain("mfile mfile").setParameter("A", "url", Value.of("mfile:$AI_MFS/in/day_*"));
        ResolvedGraph resolved = check(graph).resolved().orElseThrow();
        List<Path> folders = resolved.components().get(0).layout().folders();
        assertThat(folders).hasSize(3).endsWith(moved.resolve("data/mfs/partition-2"));
        assertThat(resolved.components().get(0).settings())
                .isEqualTo(folders.stream()
                        .map(folder -> List.of(new FilePattern(folder, "in/day_*")))
                        .toList());
        assertThat(resolved.components().get(1).outputFiles())
                .isEqualTo(folders.stream().map(folder -> folder.resolve("B")).toList());
    }

    @Test
    void pathsNameAFileOrAFolderForEachPartition() {
        Graph graph = chain("file deal copy mfile")
                .update("C", box -> box.withLayout(new Value.Paths(List.of("$AI_SERIAL/a", "b"))))
                .setParameter("D", "url", new Value.Paths(List.of("x", "$AI_SERIAL/y")));
        ResolvedGraph resolved = check(graph).resolved().orElseThrow();
        assertThat(resolved.components().get(2).layout().folders())
                .containsExactly(root.resolve("data/a"), root.resolve("b"));
        assertThat(resolved.components().get(3).outputFiles())
                .containsExactly(root.resolve("x"), root.resolve("data/y"));
        assertThat(check(graph.setParameter("D", "url", new Value.Paths(List.of("x", "./x"))))
                        .problems())
                .singleElement()
                .asString()
                .contains("would be written twice");
    }

    @Test
    void theCheckerNoticesANewMultifileDirectory() throws IOException {
        Graph graph = chain("file deal mfile").setParameter("C", "url", Value.of("mfile:wide/out.dat"));
        assertThat(check(graph).problems()).singleElement().asString().contains("gde mfs new");
        MultifileDirectory.create(root.resolve("wide"), List.of(root.resolve("disk1"), root.resolve("disk2")));
        assertThat(check(graph).components().get("B").settings()).isEqualTo(2);
    }

    @Test
    void aDirectoryIsNeverDescribedAnewOrWithPartitionsThatOverlap() throws IOException {
        Path folder = root.resolve("data/mfs");
        assertThat(MultifileDirectory.create(folder, 3).partitions()).hasSize(3);
        assertThatThrownBy(() -> MultifileDirectory.create(folder, 4)).hasMessageContaining("already");
        assertThatThrownBy(() -> MultifileDirectory.create(folder, Integer.MAX_VALUE))
                .hasMessageContaining("256");
        assertThatThrownBy(() ->
                        MultifileDirectory.create(root.resolve("m"), List.of(root.resolve("a"), root.resolve("a/b"))))
                .hasMessageContaining("overlap");
        Files.writeString(folder.resolve(MultifileDirectory.DESCRIPTION), "{\"format\": 2}");
        assertThat(check(chain("mfile trash")).problems())
                .singleElement()
                .asString()
                .contains("has format 2");
    }

    private CheckResult check(Graph graph) {
        return checker.check(graph, Arguments.NONE);
    }

    /** Boxes A, B, C and so on in a row, each written TYPE or TYPE=LAYOUT. */
    private static Graph chain(String words) {
        Graph graph = Graph.EMPTY;
        Endpoint previous = null;
        for (String word : words.split(" ", -1)) {
            String label = String.valueOf((char) ('A' + graph.components().size()));
            String[] parts = word.split("=", -1);
            boolean isFile = parts[0].endsWith("file");
            String url = (parts[0].equals("mfile") ? "mfile:$AI_MFS/" : "") + label;
            GraphComponent box = isFile
                    ? dataset(previous == null ? "read-parts" : "write-parts", url)
                    : GraphComponent.of(parts[0]);
            graph = graph.add(label, box.withLayout(parts.length > 1 ? Value.of(parts[1]) : null));
            if (previous != null) {
                graph = graph.connect(new Flow(previous, new Endpoint(label, isFile ? "write" : "in")));
            }
            previous = new Endpoint(label, isFile ? "read" : "out");
        }
        return graph;
    }

    private static GraphComponent dataset(String type, String url) {
        GraphComponent box = GraphComponent.of(type).withParameter("url", Value.of(url));
        return type.startsWith("read") ? box.withFormat("read", FORMAT) : box;
    }
}
