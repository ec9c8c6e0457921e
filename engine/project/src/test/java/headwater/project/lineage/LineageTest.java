package headwater.project.lineage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.components.Library;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.search.Inventory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineageTest {
    private static final String ABC = "record decimal(',') a; decimal(',') b; decimal('\\n') c; end";
    private static final String XYZ = "record decimal(',') x; decimal(',') y; decimal('\\n') z; end";
    private static final String NESTED =
            "record decimal(',') id; decimal(',') n; record decimal(',') sku; decimal(',') qty; end[n] items; end";
    private static final String TEMPORARY = "type temporary_type = record decimal('') p; decimal('') q; end;";
    private static final String FOLD = TEMPORARY + "out :: initialize(in) = begin out.p :: 0; out.q :: in.c; end;";

    @TempDir
    Path root;

    private Graph graph;

    @BeforeEach
    void makeSandbox() throws IOException {
        new Sandbox(root, Map.of()).create(Map.of());
        Files.writeString(root.resolve("db/shop.dbc"), "dbms: sqlite\ndb_name: shop.db\n");
    }

    @Test
    void rulesWildcardsAndConditions() {
        reformat("out.x :: in.a + in.b; out.y :: if (in.c > 0) 1 else in.a; out.z :: 7;");
        assertSources("a b", "a c", "");
        assertThat(trace("Out", "z", false).remarks()).containsExactly("It makes z from no field");
        assertThat(ends("In", "a", true)).containsExactly("Out.x", "Out.y");
        assertThat(trace("In", "b", true).flows())
                .isEqualTo(Map.of(
                        Flow.of("In", "read", "It", "in"),
                        Set.of("b"),
                        Flow.of("It", "out", "Out", "write"),
                        Set.of("x")));

        chain(box("reformat", "transform", "out :: reformat(in) = begin out.* :: in.*; out.b :: in.c; end;"), ABC, ABC);
        assertThat(ends("Out", "a", false)).containsExactly("In.a");
        // The wildcard steps in where the rule gives NULL.
        assertThat(ends("Out", "b", false)).containsExactly("In.b", "In.c");
        chain(box("reformat"), ABC, "record string('\\n') c; end");
        assertThat(ends("Out", "c", false)).containsExactly("In.c");
        assertThat(ends("In", "a", true)).isEmpty();
    }

    @Test
    void variablesHoldWhatWasLastPutInThem() {
        reformat(
                "let decimal('') t = in.a; let decimal('') u = t; t = in.b; let decimal('') v = 0; if (in.c > 0) v = 1; out.x :: u; out.y :: t; out.z :: v;");
        assertSources("a", "b", "c");
        reformat(
                "let record decimal('') p; decimal('') q; end r = [record p in.a q in.a]; r.q = in.b; out.x :: r.p; out.y :: r.q; out.z :: is_error(1 / in.c);");
        assertSources("a", "b", "c");
    }

    @Test
    void loopsCarryValuesRound() {
        reformat(
                "let decimal('') p = 0; let decimal('') q = 0; let decimal('') r = 0; for (let int i, i < 3) begin r = q; q = p; p = in.a; end out.x :: r; out.y :: 0; out.z :: 0;");
        assertSources("a", "", "");
        reformat(
                "let decimal('') p = in.a; begin block done if (in.c > 0) exit done; p = in.b; end block done; out.x :: p; out.y :: 0; out.z :: 0;");
        assertSources("a b c", "", "");
    }

    @Test
    void functionsAreFollowedForEachCallAndGlobalsAcrossRecords() {
        chain(box("reformat", "transform", """
                let decimal('') before = 0;
                out :: second(p, q) = begin out :: q; end;
                decimal('') out :: swap(decimal('') p, decimal('') q, int n) = begin out :: if (n == 0) p else swap(q, p, n - 1); end;
                out :: reformat(in) = begin
                  let decimal('') old = before; before = in.c;
                  out.x :: second(in.a, in.b) + 0 * second(in.c, 1); out.y :: swap(in.a, in.b, 3); out.z :: old;
                end;"""), ABC, XYZ);
        assertSources("b", "a b", "c");
    }

    @Test
    void vectorsKeepTheFieldsOfTheirElementsApart() {
        chain(
                box(
                        "reformat",
                        "transform",
                        "out :: reformat(in) = begin let decimal('') t = 0; for (let item in vector_sort(in.items, {sku})) t = t + item.qty; out.x :: t; out.y :: length_of(in.items); out.z :: in.items[in.id].sku; end;"),
                NESTED,
                XYZ);
        assertSources("items.qty", "items", "id items.sku");
        chain(
                box(
                        "normalize",
                        "transform",
                        "out :: length(in) = begin out :: in.n; end; out :: normalize(in, i) = begin out.x :: in.id; out.y :: in.items[i].qty; out.z :: i; end;"),
                NESTED,
                XYZ);
        assertSources("id", "items.qty", "");
        assertThat(ends("In", "items", true)).containsExactly("Out.y");
    }

    @Test
    void aComputedFieldComesFromThoseThatItReads() {
        chain(
                box(
                        "reformat",
                        "transform",
                        "out :: reformat(in) = begin out.x :: in.twice; out.y :: 0; out.z :: 0; end;"),
                "record decimal(',') a; decimal('\\n') b; decimal('') twice() = 2 * b; end",
                XYZ);
        assertSources("b twice", "", "");
    }

    @Test
    void lookupsGiveTheirOwnFieldsAndThoseOfTheKey() {
        reformat("out.x :: lookup('L', in.a).b; out.y :: lookup('L', in.b).c; out.z :: lookup_count('L', in.c);");
        graph = graph.add("L", box("lookup-file", "url", "l.dat", "key", "{a}").withFormat("read", Value.of(ABC)));
        assertThat(ends("Out", "x", false)).containsExactly("In.a", "L.b");
        assertThat(ends("Out", "y", false)).containsExactly("In.b", "L.c");
        assertThat(ends("Out", "z", false)).containsExactly("In.c", "L.a");
        assertThat(ends("L", "c", true)).containsExactly("Out.y");
    }

    @Test
    void aggregatesAndTemporaries() {
        for (String type : List.of("rollup", "scan")) {
            chain(
                    box(
                            type,
                            "key",
                            "{a}",
                            "transform",
                            "out :: " + type
                                    + "(in) = begin out.x :: in.a; out.y :: sum(in.b, in.c > 0); out.z :: count(1); end;"),
                    ABC,
                    XYZ);
            assertSources("a", "b c", "");
            chain(
                    box(
                            type,
                            "key",
                            "{a}",
                            "transform",
                            FOLD + "out :: " + type + "(t, in) = begin out.p :: t.p + in.b; out.q :: t.q; end;"
                                    + ending("finalize", "t.p", "t.q", "in.a")),
                    ABC,
                    XYZ);
            assertSources("b", "c", "a");
        }
        chain(
                box(
                        "rollup",
                        "key",
                        "{a}",
                        "transform",
                        "out :: rollup(in) = begin out.x :: max(sum(in.b)); out.y :: 0; out.z :: 0; end;"),
                ABC,
                XYZ);
        assertSources("b", "", "");
        chain(
                box(
                        "aggregate",
                        "key",
                        "{a}",
                        "transform",
                        "out :: aggregate(old, in) = begin out.a :: in.a; out.b :: first_defined(old.c, 0); out.c :: in.b; end;"),
                ABC,
                ABC);
        assertThat(ends("Out", "b", false)).containsExactly("In.b");
        chain(box("denormalize-sorted", "key", "{a}", "transform", """
                type element = record decimal('') p; decimal('') q; end; type denormalization_type = element[2];
                out :: denormalize(v, in, n) = begin out.index :: n; out.elt :: [record p in.b q in.c]; out.update :: 1; end;
                out :: finalize(v, in) = begin out.x :: in.a; out.y :: v[0].p; out.z :: v[1].q; end;"""), ABC, XYZ);
        assertSources("a", "b", "c");
    }

    @Test
    void outputsOfOneFormatAreToldApart() {
        Map<GraphComponent, List<String>> ports = Map.of(
                box(
                                "reformat",
                                "count",
                                "2",
                                "transform0",
                                "out :: reformat(in) = " + body("in.a", "0", "0"),
                                "transform1",
                                "out :: reformat(in) = " + body("in.b", "0", "0")),
                        List.of("out0", "out1"),
                box(
                                "transformer",
                                "count",
                                "2",
                                "transform",
                                "let decimal('') v = 0; out :: stage(in) = begin v = in.b; out :: 1; end; out :: derive0(in) = "
                                        + body("in.a", "0", "0") + "out :: derive1(in) = " + body("v", "0", "0")),
                        List.of("out0", "out1"),
                box(
                                "scan-with-rollup",
                                "key",
                                "{a}",
                                "transform",
                                FOLD + "out :: scan(t, in) = begin out.p :: in.b; out.q :: 0; end;"
                                        + ending("scan_finalize", "in.a", "0", "0")
                                        + ending("rollup_finalize", "t.p", "0", "0")),
                        List.of("out", "rollup"));
        ports.forEach((box, names) -> {
            graph = Graph.EMPTY
                    .add("In", reader("in", ABC))
                    .add("It", box)
                    .add("Out", writer("out", XYZ))
                    .add("Two", writer("two", XYZ))
                    .connect(Flow.of("In", "read", "It", "in"))
                    .connect(Flow.of("It", names.get(0), "Out", "write"))
                    .connect(Flow.of("It", names.get(1), "Two", "write"));
            assertThat(ends("Out", "x", false)).as(box.type()).containsExactly("In.a");
            assertThat(ends("Two", "x", false)).as(box.type()).containsExactly("In.b");
        });
    }

    @Test
    void inputsOfOneFormatAreToldApart() {
        for (String type : List.of("join", "fuse")) {
            GraphComponent box =
                    box(type, "transform", "out :: " + type + "(l, r) = " + body("l.a", "r.b", "l.c + r.c"));
            graph = Graph.EMPTY
                    .add("In", reader("in", ABC))
                    .add("R", reader("r", ABC))
                    .add("Out", writer("out", XYZ))
                    .add("Bad", writer("bad", ABC))
                    .add("It", type.equals("join") ? box.withParameter("key", Value.of("{a}")) : box)
                    .connect(Flow.of("In", "read", "It", "in0"))
                    .connect(Flow.of("R", "read", "It", "in1"))
                    .connect(Flow.of("It", "out", "Out", "write"))
                    .connect(Flow.of("It", "reject1", "Bad", "write"));
            assertThat(ends("Out", "z", false)).containsExactly("In.c", "R.c");
            assertThat(ends("R", "b", true)).containsExactly("Bad.b", "Out.y");
        }
    }

    @Test
    void componentsWithoutTransforms() {
        chain(box("redefine-format"), ABC, XYZ);
        assertSources("a", "b", "c");
        chain(
                box("redefine-format"),
                "record string(2) a; string(2) b; string(4) c; end",
                "record string(4) x; string(1) y; string(3) z; end");
        assertSources("a b", "c", "c");
        chain(box("redefine-format"), "record string('\\n') a; end", XYZ);
        assertSources("a", "a", "a");
        chain(
                box("meta-pivot", "name-field", "y", "value-field", "z", "pivot1", "a -> x"),
                ABC,
                "record decimal(',') x; string(',') y; decimal('\\n') z; end");
        assertSources("a", "", "b c");
        chain(box("compress"), ABC, "void(1)");
        assertThat(ends("Out", "value", false)).containsExactly("In.a", "In.b", "In.c");
        chain(box("uncompress"), "void(1)", XYZ);
        assertSources("value", "value", "value");
        graph = Graph.EMPTY
                .add("In", reader("in", ABC))
                .add("Keys", reader("keys", ABC))
                .add("Out", writer("out", ABC))
                .add("It", box("assign-keys", "natural-key", "{a}", "surrogate-key", "{b}"))
                .connect(Flow.of("In", "read", "It", "in"))
                .connect(Flow.of("Keys", "read", "It", "key"))
                .connect(Flow.of("It", "old", "Out", "write"));
        assertThat(ends("Out", "b", false)).containsExactly("Keys.b");
        assertThat(ends("Out", "c", false)).containsExactly("In.c");
        for (String type : List.of("generate-records", "create-data")) {
            graph = Graph.EMPTY
                    .add("It", box(type, "num-records", "1"))
                    .add("Out", writer("out", XYZ))
                    .connect(Flow.of("It", "out", "Out", "write"));
            assertSources("", "", "");
        }
    }

    @Test
    void componentsThatReachOutsideAreDatasetsToo() {
        String name = "out :: get_filename(in) = begin out :: 'f'; end;";
        chain(box("read-multiple-files", "transform", name), ABC, XYZ);
        assertThat(ends("Out", "x", false)).containsExactly("It.x");
        chain(
                box(
                        "read-multiple-files",
                        "transform",
                        name + "out :: reformat(file, in) = begin out.a :: file.b; out.b :: in.c; out.c :: 0; end;"),
                ABC,
                ABC);
        assertThat(ends("Out", "a", false)).containsExactly("It.b");
        assertThat(ends("Out", "b", false)).containsExactly("In.c");
        chain(
                box("join-with-db", "config-file", "db/shop.dbc", "select-sql", "select y from t where k = :b"),
                ABC,
                "record decimal(',') a; decimal('\\n') y; end");
        assertThat(ends("Out", "a", false)).containsExactly("In.a");
        assertThat(ends("Out", "y", false)).containsExactly("In.b", "It.y");
        graph = Graph.EMPTY
                .add("In", reader("in", ABC))
                .connect(Flow.of("In", "read", "It", "in"))
                .add(
                        "It",
                        box(
                                "write-multiple-files",
                                "transform",
                                name + "type output_type = " + XYZ + "; out :: reformat(in) = "
                                        + body("0", "in.a", "0")));
        assertThat(ends("In", "a", true)).containsExactly("It.y");
        graph = graph.update(
                "It", old -> box("update-table", "config-file", "db/shop.dbc", "update-sql", "update t set v = :a"));
        assertThat(ends("In", "a", true)).containsExactly("It.a");
        assertThat(ends("In", "b", true)).isEmpty();
    }

    @Test
    void whatCannotBeKnownIsSaidToBeUnknown() {
        chain(box("run-program", "commandline", "cat"), ABC, XYZ);
        assertThat(ends("Out", "x", false)).containsExactly("It.x?");
        assertThat(ends("In", "a", true)).containsExactly("It.a?");
        reformat("out.x :: in.a + read_file('f'); out.y :: eval(in, 'b'); out.z :: 0;");
        assertThat(ends("Out", "x", false)).containsExactly("In.a", "It.x?");
        assertThat(ends("Out", "y", false)).contains("In.b", "It.y?");
        for (Graph broken : List.of(
                graph.setParameter("It", "transform", Value.of("nonsense")),
                graph.update("It", old -> box("no-such-type")))) {
            graph = broken;
            assertThat(walk("Out", "x", false).ends()).singleElement().matches(end -> end.unknown() != null);
            assertThat(walk("In", "a", true).ends()).singleElement().matches(end -> end.unknown() != null);
        }
    }

    @Test
    void subgraphsAndConditions() {
        Graph inner = Graph.EMPTY
                .add("Sort", box("partition-by-key-and-sort", "key", "{a}"))
                .add("Off", box("run-program", "commandline", "cat", "condition", "0"))
                .add(
                        "Make",
                        box("reformat", "transform", "out :: reformat(in) = " + body("lookup('L', 1).c", "in.b", "0")))
                .add("L", box("lookup-file", "url", "l.dat", "key", "{a}").withFormat("read", Value.of(ABC)))
                .connect(Flow.of("Sort", "out", "Off", "in"))
                .connect(Flow.of("Off", "out", "Make", "in"))
                .withPorts(Map.of("in", new Endpoint("Sort", "in"), "out", new Endpoint("Make", "out")));
        chain(box("subgraph").withGraph(new Subgraph.Embedded(inner)), ABC, XYZ);
        assertThat(ends("It", "x", false)).containsExactly("It/L.c");
        assertThat(ends("It/Make.out", "y", false)).containsExactly("In.b");
        assertThat(ends("It", "b", true)).containsExactly("Out.y");
    }

    @Test
    void graphsThatShareFilesAndTables() throws IOException {
        reformat("out.x :: in.c; out.y :: 0; out.z :: 0;");
        GraphComponent table = box("input-table", "config-file", "db/shop.dbc", "table", "T");
        save(
                "before",
                reader("raw", XYZ),
                box("redefine-format"),
                writer("in", "record decimal(',') p; decimal(',') q; decimal('\\n') r; end"));
        save(
                "after",
                reader("o*", ABC),
                box("replicate"),
                box("output-table", "config-file", "db/shop.dbc", "table", "t"));
        save(
                "last",
                table.withFormat("read", Value.of("record decimal(',') C; decimal('\\n') A; end")),
                box("replicate"),
                box("write-csv", "url", "end.csv"));
        save("unlike", reader("out", "string('\\n')"), box("replicate"), writer("other", null));
        assertThat(ends("Out", "x", false)).containsExactly("In.c", "before: In.z", "before: Out.r");
        assertThat(ends("In", "c", true))
                .containsExactly("Out.x", "Out.x?", "after: In.a", "after: Out.a", "last: In.A", "last: Out.A");
    }

    @Test
    void aMisspeltNameIsRefusedWithTheNearest() {
        chain(box("sort", "key", "{amount}"), "record decimal('\\n') amount; end", null);
        assertThatThrownBy(() -> trace("Out", "amuont", false)).hasMessageContaining("did you mean 'amount'");
        assertThatThrownBy(() -> trace("Ou", "amount", false)).hasMessageContaining("did you mean 'Out'");
    }

    private void assertSources(String x, String y, String z) {
        assertThat(Stream.of("x", "y", "z")
                        .map(field ->
                                String.join(" ", ends("Out", field, false)).replace("In.", "")))
                .containsExactly(x, y, z);
    }

    private List<String> ends(String place, String field, boolean downstream) {
        return trace(place, field, downstream).ends().stream()
                .map(end -> (end.graph().endsWith("main.mp")
                                ? ""
                                : end.graph().getFileName().toString().replace(".mp", ": "))
                        + end.name()
                        + (end.unknown() == null ? "" : "?"))
                .toList();
    }

    private Trace trace(String place, String field, boolean downstream) {
        assertThat(new Checker(Library.catalog(), new Sandbox(root, Map.of()))
                        .check(graph, Arguments.NONE)
                        .problems())
                .noneMatch(Problem::blocksRun);
        return walk(place, field, downstream);
    }

    private Trace walk(String place, String field, boolean downstream) {
        Inventory inventory = new Inventory(new Sandbox(root, Map.of()), Map.of());
        Checker checker = inventory.checker(Library.catalog());
        var unused = checker.check(graph, Arguments.NONE);
        try {
            return new Lineage(
                            inventory,
                            Library.catalog(),
                            Arguments.NONE,
                            root.resolve("mp/main.mp"),
                            checker.circuit(),
                            downstream)
                    .from(place, field);
        } catch (Lineage.NoSuchField missing) {
            throw new IllegalArgumentException(missing.getMessage(), missing);
        }
    }

    private void reformat(String body) {
        chain(box("reformat", "transform", "out :: reformat(in) = begin " + body + " end;"), ABC, XYZ);
    }

    private void chain(GraphComponent middle, String in, String out) {
        graph = of(reader("in", in), middle, writer("out", out));
    }

    private void save(String name, GraphComponent first, GraphComponent middle, GraphComponent last)
            throws IOException {
        GraphFile.create(root.resolve("mp/" + name + ".mp"), of(first, middle, last));
    }

    private static Graph of(GraphComponent first, GraphComponent middle, GraphComponent last) {
        return Graph.EMPTY
                .add("In", first)
                .add("It", middle)
                .add("Out", last)
                .connect(Flow.of("In", "read", "It", "in"))
                .connect(Flow.of("It", "out", "Out", "write"));
    }

    private static String body(String x, String y, String z) {
        return "begin out.x :: " + x + "; out.y :: " + y + "; out.z :: " + z + "; end;";
    }

    private static String ending(String function, String x, String y, String z) {
        return "out :: " + function + "(t, in) = " + body(x, y, z);
    }

    private static GraphComponent reader(String name, String format) {
        return box("input-file", "url", "$AI_SERIAL/" + name + ".dat").withFormat("read", Value.of(format));
    }

    private static GraphComponent writer(String name, String format) {
        return box("output-file", "url", "data/" + name + ".dat")
                .withFormat("write", format == null ? null : Value.of(format));
    }

    private static GraphComponent box(String type, String... settings) {
        GraphComponent box = GraphComponent.of(type);
        for (int index = 0; index < settings.length; index += 2) {
            box = box.withParameter(settings[index], Value.of(settings[index + 1]));
        }
        return box;
    }
}
