package headwater.cli;

import static headwater.cli.NativeFile.LITERAL;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.cli.NativeFile.Thing;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.sandbox.ParameterFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Through {@code gde import}, on made-up files. */
class ImportTest {

    private static final String LINE = "string(\"\\n\")";

    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void makeTheOriginalSandbox() throws IOException {
        session = new Session(folder);
        write("old/dml/order.dml", "// Größe\r\ninclude \"fields.dml\";\r\nmetadata type = order;", ISO_8859_1);
        write("old/dml/fields.dml", "type order = " + MadeUpFiles.ORDER + ";", UTF_8);
    }

    @ParameterizedTest
    @CsvSource({"mp, UTF-8, false", "mp, ISO-8859-1, true", "ksh, UTF-8, false", "ksh, ISO-8859-1, true"})
    void aJoinARollupALookupTwoPhasesAndASubgraphRun(String ending, Charset charset, boolean hasReturns)
            throws Exception {
        String text = ending.equals("mp") ? MadeUpFiles.graph().text() : MadeUpFiles.script();
        Path original = write("old/mp/sales." + ending, hasReturns ? text.replace("\n", "\r\n") : text, charset);
        byte[] before = Files.readAllBytes(original);

        session.run(0, "gde import old/mp/sales." + ending + " --into new");
        assertThat(session.out)
                .contains(
                        "CHARSET to iso-8859-1",
                        "Large: the parameter tuning-knob = 11",
                        "old/dml/fields.dml -> dml/fields.dml")
                .doesNotContain("no such file", "-LEAST", "$1");
        assertThat(folder.resolve("new/import/sales.txt")).hasContent(session.out);
        assertThat(original).hasBinaryContent(before);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.map(file -> String.valueOf(file.getFileName())))
                    .doesNotContain("was_run.txt", "started.txt");
        }

        MadeUpFiles.writeData(folder.resolve("new"));
        String password = ending.equals("mp") ? " -p DB_PASSWORD=another" : "";
        session.run(0, "gde run new/mp/sales.mp" + password);
        assertThat(Files.readString(folder.resolve("new/data/totals.dat"), ISO_8859_1))
                .isEqualTo("North|49\nSouth|7.5\nZürich $none|12.5\n");
        assertThat(folder.resolve("new/started.txt")).exists();
        session.run(0, "gde run new/mp/sales.mp -p LEAST=6" + password);
        assertThat(folder.resolve("new/data/totals.dat")).hasContent("North|25\n");

        Graph graph = graph("sales");
        assertThat(graph.job().checkpoints()).containsExactly(0);
        assertThat(graph.component("Totals").phase()).isEqualTo(Value.of(1));
        assertThat(((Subgraph.Embedded) graph.component("Totals").graph())
                        .graph()
                        .components())
                .containsOnlyKeys("Order", "Sum");
    }

    @Test
    void aNativeGraphKeepsItsLooksAndParametersButNoPassword() throws Exception {
        importGraph(MadeUpFiles.graph());
        Graph graph = graph("g");
        assertThat(graph.canvas())
                .containsEntry("Orders", new Position(40, 40))
                .containsEntry("Totals", new Position(640, 120));
        assertThat(graph.metadata().owner()).isEqualTo("me");
        assertThat(graph.notes()).singleElement().extracting(Note::text).isEqualTo("Sums by region");
        assertThat(graph.parameters()).containsOnlyKeys("LEAST", "DB_PASSWORD", "SUM_KEY");
        assertThat(graph.parameters().get("LEAST").type()).isEqualTo(GraphParameter.Type.INTEGER);
        assertThat(graph.component("Totals").parameters()).containsEntry("KEY", Value.of("${SUM_KEY}"));
        assertThat(graph.component("Add region").parameters())
                .containsOnlyKeys("key", "transform", "sorted-input", "join-type", "record-match-required1");
        assertThat(graph.component("Large").formats())
                .as("a format that propagates")
                .isEmpty();
        assertThat(session.out).contains("XXGgadget", "DB_PASSWORD", "Totals: it was linked to");
        assertThat(session.out + GraphFile.canonicalText(graph)).doesNotContain("hunter22", "some-default");
    }

    @Test
    void anUnknownComponentIsAPlaceholderThatBlocksTheRun() throws Exception {
        NativeFile file = new NativeFile();
        Thing odd = file.top
                .add("Parse", "Read_Scrolls.mpc", 0, 100, 40)
                .set("dialect", "$UNDEFINED")
                .set("password", "hunter22")
                .set("count", "many");
        odd.port("reject", false);
        reader(file, "In", "in.dat")
                .to("read", odd, "in")
                .to("rows", file.top.add("Bin", "Trash.mpc", 0, 200, 40), "in");
        importGraph(file);

        assertThat(session.out).contains("Parse: Headwater has no Read_Scrolls");
        assertThat(GraphFile.canonicalText(graph("g")))
                .contains("\"dialect\": \"$UNDEFINED\"", "\"output-ports\": \"reject rows\"")
                .doesNotContain("hunter22");
        assertThat(graph("g").canvas().get("Bin").x()
                        - graph("g").canvas().get("Parse").x())
                .as("room for our wider boxes")
                .isGreaterThan(144);
        session.run(2, "gde run new/mp/g.mp");
        assertThat(session.err)
                .contains("Parse", "placeholder for Read_Scrolls")
                .doesNotContain("UNDEFINED", "unknown");
    }

    @Test
    void orderedPortsLayoutsSwitchesAndLateReadersAreKept() throws Exception {
        NativeFile file = new NativeFile();
        Thing top = file.top.set("STYLE", "plain", 3, LITERAL, "");
        Thing spread = top.add("Spread", "Partition_by_Key_and_Sort.mp", 0, 200, 0)
                .set("Key", "{text}")
                .set("InputLayout", "file:/tmp")
                .set("OutputLayout", "mfile:dynamic:3");
        Thing merge = top.add("Merge", "Merge.mpc", 0, 400, 0)
                .set("Layout", "$AI_SERIAL")
                .set("key", "STYLE", 19, 10, "")
                .set("key:plain", "{text}")
                .set("key:other", "{nothing}");
        reader(file, "Body", "body.dat")
                .to("read", spread, "in0")
                .to("out0", merge, "in")
                .to(
                        "out",
                        top.add("Sorted", "Intermediate_File.mdc", 0, 600, 0).set("Layout", "$AI_SERIAL/sorted.dat"),
                        "write");
        Thing join = top.add("Join up", "Concatenate.mpc", 1, 200, 200).set("Layout", "$AI_SERIAL");
        Thing again = reader(file, "Again", "sorted.dat");
        again.port("write", true);
        again.to("read", join, "in", 1);
        reader(file, "Head", "head.dat").to("read", join, "in", 0);
        Thing first = top.add("First", "Leading_Records.mpc", 1, 400, 200)
                .set("Layout", "$AI_SERIAL")
                .set("size", "small", 3, LITERAL, "H")
                .set("num_records", "value size big* 100 value size sm* 3 default constant 0", 1, 13, "");
        join.to("out", first, "in")
                .to("out", top.add("All", "Output_File.mdc", 0, 600, 200).set("Layout", "$AI_SERIAL/all.dat"), "write");
        importGraph(file);

        write("new/data/body.dat", "c\na\nb\n", UTF_8);
        write("new/data/head.dat", "title\n", UTF_8);
        session.run(0, "gde run new/mp/g.mp");
        assertThat(folder.resolve("new/data/all.dat")).hasContent("title\na\nb\n");
        assertThat(graph("g").component("Spread").layout()).isEqualTo(Value.of(3));
    }

    @Test
    void whatIsMissingIsListedAndTheStructureIsImportedAnyway() throws Exception {
        write("old/g.ksh", """
                export DAY;DAY=$(date +%Y%m%d)
                mp job j
                mp metadata m -file $COMMON_DML/gone.dml
                mp ifile In mfile://far/data/in_$DAY.dat
                if [ $X = 1 ]; then
                  mp frobnicate Odd fast -level 3 -layout In
                fi
                mp filter Count wc -l "it's" -layout In
                mp ofile Out out_`hostname`.dat
                mp straight-flow F1 In.read Odd.in -metadata m
                mp straight-flow F2 Odd.out Count.in -metadata m
                mp straight-flow F3 Count.out Out.write -metadata m
                mp straight-flow F4 Nobody.out Out.write
                mp run
                """, UTF_8);
        session.run(0, "gde import old/g.ksh --into new");
        assertThat(session.out)
                .contains(
                        "no parameter is named COMMON_DML",
                        "$(date +%Y%m%d)",
                        "`hostname`",
                        "the host far",
                        "the flow F4",
                        "only under a condition",
                        "Headwater has no frobnicate");
        Graph graph = graph("g");
        assertThat(graph.flows()).hasSize(3);
        assertThat(graph.parameters().get("DAY").defaultValue()).isNull();
        assertThat(graph.component("Count").parameters()).containsEntry("commandline", Value.of("wc -l \"it's\""));
    }

    @Test
    void noPasswordInShellTextReachesTheSandboxAndTheScriptsStillGetIt() throws Exception {
        write("old/g.ksh", """
                export LOGIN=scott/hunter22@shop
                export COUNT=$(sqlplus -s scott/hunter22 @count.sql)
                PGPASSWORD=hunter22 psql -c vacuum
                #+Script Start+
                export DB_PASSWORD='hunter22'
                echo "$DB_PASSWORD" 'https://me:hunter33@example.com' > started.txt
                #+End Script Start+
                mp job j
                mp ifile In in_$COUNT.dat -metadata m.dml
                mp filter Load "cat; echo --password hunter33 > loaded.txt"
                mp ofile Out out.dat -metadata m.dml
                mp straight-flow F1 In.read Load.in
                mp straight-flow F2 Load.out Out.write
                mp run
                """, UTF_8);
        write("old/m.dml", LINE, UTF_8);

        session.run(0, "gde import old/g.ksh --into new");
        assertThat(session.out).contains("the shell command psql", "give DB_PASSWORD", "give PASSWORD_1");
        session.run(0, "gde deploy new/mp/g.mp");
        try (Stream<Path> files = Files.walk(folder.resolve("new"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("hunter"));
        }

        write("new/in_1.dat", "a\n", UTF_8);
        session.run(0, "gde run new/mp/g.mp -p COUNT=1 -p LOGIN=none -p 'DB_PASSWORD=o ne' -p PASSWORD_1=two");
        assertThat(folder.resolve("new/started.txt")).hasContent("o ne https://me:two@example.com");
        assertThat(folder.resolve("new/loaded.txt")).hasContent("--password two");
    }

    @Test
    void whatAScriptDoesThatAGraphCannotIsCarriedOverWholeOrListed() throws Exception {
        write("old/g.ksh", """
                echo record int 'a;' > $_AB_PROXY_DIR/m.dml
                echo >> $_AB_PROXY_DIR/m.dml
                print -r -- end >> $_AB_PROXY_DIR/m.dml
                mp job j
                [ -n "$WIDE" ] && mp layout L file:/tmp
                NAME=in
                mp ifile In $NAME.dat -metadata $_AB_PROXY_DIR/m.dml
                NAME=out
                mp ofile Out $NAME.dat
                mp straight-flow F In.read Out.write
                mp run
                """, UTF_8);

        session.run(0, "gde import old/g.ksh --into new");

        assertThat(graph("g").component("In").formats()).containsEntry("read", Value.of("record int a;\n\nend"));
        assertThat(session.out)
                .contains("parameter NAME: the script changed it", "mp layout L: the script had it under a condition");
    }

    @Test
    void parameterSetsAndConnectionsLoseTheirPasswords() throws Exception {
        write("old/base.pset", "!prototype|P|||$AI_MP/load.mp\nFEED||||cats\nREGION||||a|b\n", UTF_8);
        write(
                "old/pets.pset",
                "!prototype|P|||$AI_PSET/base.pset\r\nFEED||||pets\r\nTARGET|$|||$AI_SERIAL/${FEED}.dat\r\nmore\r\nPRICE|c|||$FIVE\r\nDB_PASSWD||||hunter22\r\n",
                UTF_8);
        write(
                "old/shop.dbc",
                "# password: hunter22\ndbms: oracle\ndb_name: PETS   # alias\ndb_nodes: db1\nuser: loader/hunter22\nencrypted_password: hunter22\ncase: lower\n",
                UTF_8);
        write(
                "old/pg.dbc",
                "dbms: postgresql\ndb_name: \"pets\"\ndb_nodes: db2\nport: 5433\nuser: me\npassword: hunter22\n",
                UTF_8);
        session.run(0, "gde import old/pets.pset old/shop.dbc old/pg.dbc --into new");

        assertThat(ParameterFile.read(folder.resolve("new/pset/pets.json")).parameters())
                .isEqualTo(Map.of(
                        "FEED",
                        Value.of("pets"),
                        "TARGET",
                        Value.of("$AI_SERIAL/${FEED}.dat"),
                        "PRICE",
                        Value.of("\\$FIVE"),
                        "REGION",
                        Value.of("a|b")));
        assertThat(folder.resolve("new/db/pg.dbc"))
                .hasContent(
                        "dbms: postgresql\ndb_nodes: db2:5433\ndb_name: pets\nuser: me\npassword: ${PG_PASSWORD}\n");
        assertThat(folder.resolve("new/db/shop.dbc"))
                .content()
                .contains("url: jdbc:oracle:thin:@//db1/PETS\n", "user: loader\n", "${SHOP_PASSWORD}");
        assertThat(session.out).contains("line 4 of pets.pset", "the keys case", "set SHOP_DRIVER_JAR", "load.mp");
        try (Stream<Path> files = Files.walk(folder.resolve("new"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("hunter22"));
        }
    }

    @Test
    void nothingIsReplacedAndASandboxInUseKeepsItsSettings() throws Exception {
        session.run(0, "gde new new");
        String settings = Files.readString(folder.resolve("new/sandbox.json"));
        write("new/mp/g.mp", "mine", UTF_8);
        write("new/dml/order.dml", MadeUpFiles.ORDER, UTF_8);
        importGraph(MadeUpFiles.graph());
        importGraph(MadeUpFiles.graph());

        assertThat(session.out).contains("-> mp/g_2.mp", "mp/g.mp was there already", "it sets CHARSET to iso-8859-1");
        assertThat(folder.resolve("new/mp").toFile().list()).containsExactlyInAnyOrder("g.mp", "g_2.mp");
        assertThat(folder.resolve("new/mp/g.mp")).hasContent("mine");
        assertThat(folder.resolve("new/dml/order.dml")).hasContent(MadeUpFiles.ORDER);
        assertThat(folder.resolve("new/sandbox.json")).hasContent(settings);
        assertThat(graph("g_2").parameters()).containsKeys("CHARSET", "STRING_OVERFLOW", "CENTURY");

        session.run(0, "gde import old/mp/g.mp --into old");
        assertThat(folder.resolve("old/mp/g.mp")).hasContent(MadeUpFiles.graph().text());
        session.run(2, "gde run old/mp/g.mp");
        assertThat(session.err).contains("gde import");
    }

    @Test
    void aFileThatCannotBeReadStopsTheImportBeforeAnythingIsWritten() throws Exception {
        String graph = MadeUpFiles.graph().text();
        String script = MadeUpFiles.script();
        NativeFile loop = new NativeFile();
        loop.relate("graph_vertex_vertex", "Itself|", loop.top, loop.top);
        NativeFile bomb = new NativeFile();
        Thing level = bomb.top;
        for (int depth = 0; depth < 30; depth++) {
            Thing next = bomb.prototype("XXGgraph");
            level.add("A", "a.mp", 0, 0, 0).from(next);
            level.add("B", "b.mp", 0, 0, 0).from(next);
            level = next;
        }
        write("old/good.mp", graph, UTF_8);
        List<List<String>> cases = List.of(
                List.of("a.mp", graph.substring(0, graph.length() / 2), "cut short"),
                List.of("b.mp", graph.substring(0, graph.lastIndexOf("{2|XXG")), "cut short: its header promises"),
                List.of("c.mp", "\0\1binary", "binary graphs cannot be imported"),
                List.of("d.mp", "@\n" + "{".repeat(200), "line 2: groups are nested too deeply"),
                List.of("e.mp", loop.text(), "subgraphs are nested too deeply"),
                List.of("f.mp", bomb.text(), "more than 20000 components"),
                List.of("g.mp", GraphFile.canonicalText(Graph.EMPTY), "Headwater's already"),
                List.of("a.ksh", script.substring(0, script.indexOf("out.amount")), "never ends"),
                List.of("b.ksh", script.substring(0, script.indexOf("mp run")), "no mp run"),
                List.of("c.ksh", "air sandbox run x.mp\n", "builds no graph"),
                List.of("d.ksh", "echo " + "$(".repeat(100), "nested too deeply"),
                List.of("a.pset", "!prototype|P|||a.pset\n", "from itself"),
                List.of("a.dbc", "user: me\n", "no dbms"),
                List.of("a.txt", "", "only .mp"));
        for (List<String> each : cases) {
            write("old/" + each.get(0), each.get(1), UTF_8);
            session.run(2, "gde import old/good.mp old/" + each.get(0) + " --into new");
            assertThat(session.err).startsWith("old/" + each.get(0) + ": ").contains(each.get(2));
        }
        session.run(2, "gde import old/missing.mp --into new");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void aLargeGraphWithWideFormatsImportsAndRuns() throws Exception {
        NativeFile file = large(8);
        assertThat(file.text().length()).isGreaterThan(500_000);
        importGraph(file);
        assertThat(Files.size(folder.resolve("new/mp/g.mp")))
                .as("only the formats that were set")
                .isLessThan(file.text().length() / 2);
        String record = IntStream.range(0, 1000).mapToObj(field -> field + ",").collect(Collectors.joining()) + "\n";
        write("new/data/wide.dat", record, UTF_8);
        session.run(0, "gde run new/mp/g.mp");
        assertThat(folder.resolve("new/data/copy.dat")).hasContent(record);
    }

    /** A chain of sorts over a thousand fields. As in real files, each has its own copy of a long prototype. */
    static NativeFile large(int components) {
        String format = IntStream.range(0, 1000)
                .mapToObj(field -> "  decimal(\",\") field_number_" + field + ";\n")
                .collect(Collectors.joining("", "record\n", "  string(1) newline = \"\\n\";\nend"));
        NativeFile file = new NativeFile();
        Thing last = file.top
                .add("In", "Input_File.mdc", 0, 0, 0)
                .set("Layout", "$AI_SERIAL/wide.dat")
                .set("read_metadata", format, 7, LITERAL, "");
        String port = "read";
        for (int number = 1; number <= components; number++) {
            Thing template = file.prototype("XXGpvertex");
            for (int setting = 0; setting < 300; setting++) {
                template.set("setting" + setting + ".help", "What the library says of this setting, at some length.");
            }
            Thing sort = file.top
                    .add("Sort " + number, "Sort.mpc", 0, 200 * number, 0)
                    .from(template)
                    .set("key", "{field_number_" + number + "}")
                    .sameAs("in_metadata", last, port + "_metadata")
                    .set("out_metadata", format, 7, LITERAL, "");
            last = last.to(port, sort, "in");
            port = "out";
        }
        last.to(port, file.top.add("Out", "Output_File.mdc", 0, 0, 200).set("Layout", "$AI_SERIAL/copy.dat"), "write");
        return file;
    }

    private static Thing reader(NativeFile file, String label, String name) {
        return file.top
                .add(label, "Input_File.mdc", 0, 0, 40 + 100 * (label.length() - 2))
                .set("Layout", "$AI_SERIAL/" + name)
                .set("read_metadata", "record " + LINE + " text; end", 7, LITERAL, "");
    }

    private void importGraph(NativeFile file) throws IOException {
        write("old/mp/g.mp", file.text(), UTF_8);
        session.run(0, "gde import old/mp/g.mp --into new");
    }

    private Graph graph(String name) throws Exception {
        return GraphFile.open(folder.resolve("new/mp/" + name + ".mp")).graph();
    }

    private Path write(String name, String text, Charset charset) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text, charset);
    }
}
