package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Through {@code gde test}: that it judges rightly, touches nothing real, and saves what passes again. */
class GraphTestsTest {

    private static final String FORMAT = "record string(\",\") name; decimal(\"\\n\") amount; end";
    private static final String RECORDS =
            "[{`name`: `ann`, `amount`: 120}, {`name`: `bob`, `amount`: 30}, {`name`: `cy`, `amount`: 500}]";
    private static final GraphComponent LARGE = box("filter-by-expression", "select-expr", "amount >= $MIN");

    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    private Session session;

    @BeforeEach
    void makeASandbox() throws IOException {
        session = new Session(folder);
        session.run(0, "gde new .");
        write("data/in.dat", "real,1000\nsmall,1\nbad,x\n");
        write("data/out.dat", "yesterday\n");
    }

    @Test
    void outputsPortsAndFlowsAreComparedFieldByField() throws Exception {
        save(chain(LARGE));
        test("good", """
                `parameters`: {`MIN`: 200}, `inputs`: {`Read`: %s},
                `expect`: {
                  `Write`: [{`name`: `cy`, `amount`: 500.00}],
                  `Middle.deselect`: {`order`: `any`, `ignore`: [`amount`], `records`: [{`name`: `bob`}, {`name`: `ann`}]},
                  `Read.read -> Middle.in`: {`only`: [`amount`], `records`: [{`amount`: 120}, {`amount`: 30}, {`amount`: 500}]}}""".formatted(RECORDS));
        session.run(0, "gde test");
        assertThat(session.out).isEqualTo("PASS  test/good.test\n");

        test("wrong", """
                `inputs`: {`Read`: %s},
                `expect`: {
                  `Write`: [{`name`: `ann`, `amount`: 121}, {`name`: `cy`, `amount`: 500}, {`name`: `<dee>`, `amount`: 7}],
                  `Middle.deselect`: [],
                  `Read`: {`only`: [`name`], `records`: [{`name`: `bob`}, {`name`: `ann`}, {`name`: `cy`}]}}""".formatted(RECORDS));
        session.run(1, "gde test mp/g.mp --junit report/tests.xml");
        assertThat(session.out).isEqualTo("""
                PASS  test/good.test
                FAIL  test/wrong.test
                      Write: expected 3 records, got 2
                        record 1: name="ann", amount=121
                          amount: expected 121, got 120
                        record 3 is missing: name="<dee>", amount=7
                      Middle.deselect: expected 0 records, got 1
                        record 1 was not expected: name="bob", amount=30
                      Read: the same records came in another order; if any will do, give "order": "any"
                        record 1: name="bob"
                          name: expected "bob", got "ann"

                """);
        var suite = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("report/tests.xml").toFile())
                .getDocumentElement();
        assertThat(suite.getAttribute("tests") + suite.getAttribute("failures") + suite.getAttribute("errors"))
                .isEqualTo("210");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("<dee>", "amount: expected 121, got 120");
    }

    @Test
    void aFailureCanBeExpectedAndBadValuesGiven() throws Exception {
        save(chain(LARGE));
        String bad = "`inputs`: {`Read`: [{`name`: `ann`, `amount`: `12x`}]}, ";
        test("t", bad + "`failure`: {`component`: `Middle`, `says`: `12x`}");
        session.run(0, "gde test test/t.test");
        test("t", bad + "`failure`: {`says`: `something else`}");
        session.run(1, "gde test");
        assertThat(session.out)
                .contains("expected a failure that says: something else", "but the job failed in Middle");
        test("t", bad + "`expect`: {`Write`: []}");
        session.run(1, "gde test");
        test("t", "`inputs`: {`Read`: []}, `failure`: {`says`: `12x`}");
        session.run(1, "gde test");
        assertThat(session.out).contains("but the job succeeded");
    }

    @Test
    void aMistakeInATestIsNamedAndNothingRuns() throws Exception {
        save(chain(LARGE));
        session.run(2, "gde test");
        Map<String, String> mistakes = Map.of(
                "`expect`: {`Write`: []}", "Read has no records, and a test reads no real file",
                "`inputs`: {`Read`: []}", "expects nothing",
                "`inputs`: {`Raed`: []}, `expect`: {`Write`: []}", "did you mean 'Read'",
                "`inputs`: {`Read`: [{`name`: `a`, `amuont`: 1}]}, `expect`: {`Write`: []}",
                        "record 1: there is no field 'amuont'",
                "`inputs`: {`Read`: [{`name`: `a`}]}, `expect`: {`Write`: []}", "amount",
                "`inputs`: {`Read`: []}, `expect`: {`Write`: [{`nmae`: `a`}]}", "did you mean 'name'",
                "`inputs`: {`Read`: []}, `expect`: {`Write`: {`ignore`: [`when`], `records`: []}}", "no field 'when'",
                "`inputs`: {`Read`: []}, `expect`: {`Middle.nope`: []}", "it has in, out, deselect",
                "`parameters`: {`MNI`: 1}, `expect`: {`Write`: []}", "MNI",
                "`expcet`: {}", "1:");
        for (Map.Entry<String, String> mistake : mistakes.entrySet()) {
            test("t", mistake.getKey());
            session.run(2, "gde test");
            assertThat(session.out).startsWith("ERROR test/t.test").contains(mistake.getValue());
        }
        write("test/t.test", "{\"format\": 2}");
        session.run(2, "gde test");
        assertThat(session.out).contains("newer Headwater");
    }

    @Test
    void noWayOutOfAGraphReachesRealData() throws Exception {
        session.run(0, "gde mfs new " + elsewhere.resolve("mfs") + " --ways 2");
        Files.writeString(elsewhere.resolve("real.dat"), "real,1\n");
        write("db/shop.dbc", "dbms: sqlite\ndb_name: " + elsewhere.resolve("shop.db") + "\n");
        write("db/far.dbc", "dbms: postgresql\ndb_nodes: $NO_HOST\ndb_name: x\npassword: ${NO_PASSWORD}\n");
        write("xfr/note.xfr", "kept");
        String real = elsewhere + "/real.dat";
        String named = "out :: get_filename(in) = begin out :: \"%s/\" + in.name + \".dat\"; end;".formatted(elsewhere);
        Graph graph = Graph.EMPTY
                .add(
                        "Table",
                        box("input-table", "config-file", "db/far.dbc", "table", "t")
                                .withFormat("read", Value.of(FORMAT)))
                .add("Copy", box("replicate"))
                .connect(Flow.of("Table", "read", "Copy", "in"))
                .add("Rates", box("lookup-file", "url", real, "key", "{name}").withFormat("read", Value.of(FORMAT)))
                .add("Sql", box("run-sql", "config-file", "db/shop.dbc", "sql", "create table t (a)"))
                .withJob(new JobSettings(
                        List.of(0),
                        Value.of("touch " + elsewhere + "/started"),
                        Value.of("touch " + elsewhere + "/ended")));
        Map<String, GraphComponent> takers = new LinkedHashMap<>();
        takers.put("Absolute", box("output-file", "url", real));
        takers.put("Climbing", box("write-csv", "url", "../../../../../../../.." + elsewhere + "/climbed.csv"));
        takers.put("Cluster", box("output-file", "url", "hdfs:///made/up.dat"));
        takers.put("Appended", box("output-file", "url", "$AI_SERIAL/out.dat", "append", "true"));
        takers.put("Load", box("output-table", "config-file", "db/shop.dbc", "table", "t"));
        takers.put("Update", box("update-table", "config-file", "db/shop.dbc", "update-sql", "delete from t"));
        takers.put("Program", box("run-program", "commandline", "cat > " + real));
        takers.put("Many", box("write-multiple-files", "transform", named.replace(".dat", ".txt")));
        takers.put("Deal", box("partition-by-round-robin"));
        takers.put(
                "Names",
                box("read-multiple-files", "transform", named.replace("in.name", "\"real\""), "file-missing", "ignore")
                        .withFormat("out", Value.of(FORMAT)));
        takers.put(
                "Cached",
                box(
                                "rollup",
                                "key",
                                "{name}",
                                "incremental-cache",
                                elsewhere + "/cache",
                                "transform",
                                "out :: rollup(in) = begin out.name :: in.name; out.amount :: sum(in.amount); end;")
                        .withFormat("out", Value.of(FORMAT)));
        takers.put(
                "Dml",
                box("reformat", "transform", """
                out :: reformat(in) = begin
                  write_to_log_file("%1$s", "seen\\n");
                  write_to_log_file("xfr/note.xfr", "");
                  out.name :: read_file("xfr/note.xfr") + (string(""))(decimal(""))file_information("data/in.dat").found;
                  out.amount :: first_defined(lookup("Rates", in.name).amount, -1);
                end;""".formatted(elsewhere + "/log.txt"))
                        .withFormat("out", Value.of(FORMAT)));
        for (Map.Entry<String, GraphComponent> taker : takers.entrySet()) {
            String port = taker.getValue().type().matches("output-.*|write-csv") ? "write" : "in";
            graph = graph.add(taker.getKey(), taker.getValue()).connect(Flow.of("Copy", "out", taker.getKey(), port));
        }
        for (String label : List.of("Names", "Cached", "Dml")) {
            graph = graph.add("After " + label, box("trash")).connect(Flow.of(label, "out", "After " + label, "in"));
        }
        save(graph.add(
                        "Later",
                        box("sort", "key", "{name}")
                                .withLayout(Value.of(elsewhere + "/mfs"))
                                .withPhase(Value.of(1)))
                .add("Multifile", box("output-file", "url", "mfile:" + elsewhere + "/mfs/out.dat"))
                .add("Logs", box("gather-logs", "log-file", elsewhere + "/job.log"))
                .connect(Flow.of("Deal", "out", "Later", "in"))
                .connect(Flow.of("Later", "out", "Multifile", "write"))
                .connect(Flow.of("Dml", "log", "Logs", "in")));
        test("t", """
                `inputs`: {`Table`: [{`name`: `real`, `amount`: 5}, {`name`: `b`, `amount`: 6}], `Rates`: [{`name`: `b`, `amount`: 60}]},
                `expect`: {
                  `Load`: [{`name`: `real`, `amount`: 5}, {`name`: `b`, `amount`: 6}],
                  `Multifile`: [{`name`: `real`, `amount`: 5}, {`name`: `b`, `amount`: 6}],
                  `Names`: [],
                  `Dml`: [{`name`: `kept0`, `amount`: -1}, {`name`: `kept0`, `amount`: 60}]},
                `expect-files`: {`hdfs:///made/up.dat`: [`real,5`, `b,6`], `%1$s/b.txt`: [`b,6`], `%1$s/log.txt`: [`seen`, `seen`], `$AI_SERIAL/out.dat`: [`real,5`, `b,6`]}""".formatted(elsewhere));

        Map<Path, String> before = everything();
        session.run(0, "gde test");
        assertThat(everything()).isEqualTo(before);
    }

    @Test
    void whatCannotRunNeedsAStandInAndRawLinesGoThroughTheRealReader() throws Exception {
        save(chain(box("run-program", "commandline", "touch ran").withFormat("out", Value.of(FORMAT)))
                .setParameter("Read", "reject-threshold", Value.of("never-abort")));
        String lines = "`files`: {`$AI_SERIAL/in.dat`: [`ann,1`, `too short`]}, ";
        test("t", lines + "`expect`: {`Write`: []}");
        session.run(2, "gde test");
        assertThat(session.out).contains("Middle runs a program, so a test does not run it");
        test(
                "t",
                lines
                        + "`inputs`: {`Middle`: [{`name`: `z`, `amount`: 9}]}, `expect`: {`Read.reject`: [`too short`], `Middle.in`: [{`name`: `ann`, `amount`: 1}], `Write`: [{`name`: `z`, `amount`: 9}]}");
        session.run(0, "gde test");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aSavedRunPassesHasNoSecretAndNoticesAChange() throws Exception {
        String stamped =
                "record string(6) name; decimal(\",\") luck; date(\"YYYY-MM-DD\") day; decimal(\"\\n\") amount; end";
        String rules =
                "out :: reformat(in) = begin out.* :: in.*; out.day :: today(); out.luck :: random(1000000000); out.amount :: in.amount * $MIN + length_of(\"$TOKEN\") * 0; end;";
        Graph graph = chain(box("reformat", "transform", rules, "reject-threshold", "never-abort")
                        .withFormat("out", Value.of(stamped)))
                .declare("TOKEN", new GraphParameter(null, "", GraphParameter.Type.STRING, List.of(), false, true));
        save(graph);
        write("data/in.dat", "a,1\nb,x\nc,3\nd,4\n");
        session.run(0, "gde test mp/g.mp --save first --records 3 -p MIN=2 -p TOKEN=hunter22");
        assertThat(session.err)
                .contains("Read has more records; the test takes the first 3", "Write: ignoring luck, day");
        assertThat(folder.resolve("test/first.test")).hasContent("""
                {
                  "format": 1,
                  "description": "Saved from a run of g.mp",
                  "graph": "mp/g.mp",
                  "parameters": {
                    "MIN": "2",
                    "TOKEN": "730194628551"
                  },
                  "inputs": {
                    "Read": [
                      {"name": "a", "amount": 1},
                      {"name": "b", "amount": "x"},
                      {"name": "c", "amount": 3}
                    ]
                  },
                  "expect": {
                    "Write": {
                      "ignore": ["luck", "day"],
                      "records": [
                        {"name": "a", "amount": 2},
                        {"name": "c", "amount": 6}
                      ]
                    }
                  }
                }
                """);
        assertThat(folder.resolve("data/out.dat")).hasContent("yesterday");
        session.run(0, "gde test");
        session.run(1, "gde test -p MIN=3");
        session.run(2, "gde test mp/g.mp --save first -p TOKEN=hunter22");

        write("data/in.dat", "hunter22,1\n");
        session.run(2, "gde test mp/g.mp --save leak -p TOKEN=hunter22");
        assertThat(session.err).contains("secret").doesNotContain("hunter22");
        assertThat(folder.resolve("test/leak.test")).doesNotExist();
    }

    @Test
    void savingAsksBeforeItRunsAProgramAndKeepsUnionsAndFailures() throws Exception {
        save(chain(box("run-program", "commandline", "tr a-z A-Z").withFormat("out", Value.of(FORMAT))));
        session.run(2, "gde test mp/g.mp --save program");
        assertThat(session.err).contains("Middle runs a program", "--allow-outside");
        session.run(0, "gde test mp/g.mp --save program --allow-outside");
        assertThat(folder.resolve("test/program.test"))
                .content()
                .contains("\"Middle\": [", "{\"name\": \"REAL\", \"amount\": 1000}");
        session.run(0, "gde test");

        save(chain(LARGE));
        session.run(0, "gde test mp/g.mp --save failing");
        assertThat(folder.resolve("test/failing.test")).content().contains("\"component\": \"Middle\"");
        session.run(0, "gde test test/failing.test");

        write("data/in.dat", "12AB");
        save(chain(box("replicate"))
                .setFormat(
                        "Read", "read", Value.of("record union string(2) text; decimal(2) number; end either; end")));
        session.run(0, "gde test mp/g.mp --save union");
        assertThat(folder.resolve("test/union.test"))
                .content()
                .contains("\"0x3132\"", "{\"either\": {\"text\": \"AB\"}}");
        session.run(0, "gde test test/union.test");
    }

    @Test
    void partitionsAndTheInsideOfSubgraphsCanBeGivenSeenAndSaved() throws Exception {
        session.run(0, "gde mfs new data/mfs --ways 2");
        write("data/mfs/partition-0/in.dat", "a,1\na,2\n");
        write("data/mfs/partition-1/in.dat", "b,3\n");
        write("data/rates.dat", "a,10\nb,100\n");
        Graph inner = Graph.EMPTY
                .add(
                        "Rates",
                        box("lookup-file", "url", "data/rates.dat", "key", "{name}")
                                .withFormat("read", Value.of(FORMAT)))
                .add(
                        "Sum",
                        box(
                                        "rollup",
                                        "key",
                                        "{name}",
                                        "transform",
                                        "out :: rollup(in) = begin out.name :: in.name; out.amount :: sum(in.amount) * lookup(\"Rates\", in.name).amount; end;")
                                .withFormat("out", Value.of(FORMAT)))
                .withPorts(Map.of("in", new Endpoint("Sum", "in"), "out", new Endpoint("Sum", "out")));
        save(chain(box("subgraph").withGraph(new Subgraph.Embedded(inner)))
                .update(
                        "Read",
                        read -> read.withParameter("url", Value.of("mfile:$AI_MFS/in.dat"))
                                .withParameter("partitioned-by", Value.of("{name}"))));
        String rest =
                ", `Middle/Rates`: [{`name`: `a`, `amount`: 2}]}, `expect`: {`Middle`: [{`name`: `a`, `amount`: 2}, {`name`: `a`, `amount`: 10}], `Middle/Sum.in`: {`only`: [`amount`], `records`: [{`amount`: 1}, {`amount`: 5}]}}";
        test("t", "`inputs`: {`Read`: []" + rest);
        session.run(2, "gde test");
        assertThat(session.out).contains("each of its 2 partitions");
        test(
                "t",
                "`inputs`: {`Read`: {`partitions`: [[{`name`: `a`, `amount`: 1}], [{`name`: `a`, `amount`: 5}]]}"
                        + rest);
        session.run(0, "gde test mp/g.mp --save saved");
        assertThat(folder.resolve("test/saved.test"))
                .content()
                .contains("\"partitions\"", "\"order\": \"any\"", "{\"name\": \"b\", \"amount\": 300}");
        session.run(0, "gde test");
    }

    @Test
    void aTestThatNeverEndsIsStopped() throws Exception {
        save(chain(box(
                        "reformat",
                        "transform",
                        "out :: reformat(in) = begin while (in.amount > 0) begin end out.* :: in.*; end;")
                .withFormat("out", Value.of(FORMAT))));
        test("t", "`inputs`: {`Read`: " + RECORDS + "}, `expect`: {`Write`: []}");
        session.run(2, "gde test --timeout 1");
        assertThat(session.out).contains("stopped after 1 s");
    }

    private static GraphComponent box(String type, String... settings) {
        GraphComponent box = GraphComponent.of(type);
        for (int index = 0; index < settings.length; index += 2) {
            box = box.withParameter(settings[index], Value.of(settings[index + 1]));
        }
        return box;
    }

    private static Graph chain(GraphComponent middle) {
        return Graph.EMPTY
                .declare("MIN", GraphParameter.of(Value.of("100"), ""))
                .add("Read", box("input-file", "url", "$AI_SERIAL/in.dat").withFormat("read", Value.of(FORMAT)))
                .add("Middle", middle)
                .add("Write", box("output-file", "url", "$AI_SERIAL/out.dat"))
                .connect(Flow.of("Read", "read", "Middle", "in"))
                .connect(Flow.of("Middle", "out", "Write", "write"));
    }

    /** Every file and folder, with its time and text. */
    private Map<Path, String> everything() throws IOException {
        Map<Path, String> found = new TreeMap<>();
        for (Path root : List.of(folder, elsewhere)) {
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.toList()) {
                    found.put(
                            file,
                            Files.getLastModifiedTime(file) + (Files.isDirectory(file) ? "" : Files.readString(file)));
                }
            }
        }
        return found;
    }

    private void save(Graph graph) throws IOException {
        GraphFile.create(folder.resolve("mp/g.mp"), graph);
    }

    /** Backquotes stand for double quotes. */
    private void test(String name, String members) throws IOException {
        write("test/" + name + ".test", ("{`format`: 1, `graph`: `mp/g.mp`, " + members + "}").replace('`', '"'));
    }

    private void write(String name, String text) throws IOException {
        TextFiles.replace(folder.resolve(name), text);
    }
}
