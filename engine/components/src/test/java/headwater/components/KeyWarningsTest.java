package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.layout.MultifileDirectory;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checker's warnings about order and partitioning, on rows of real components. */
class KeyWarningsTest {
    private static final Value FORMAT =
            Value.of("record string(\",\") a, b; decimal(\",\") c; decimal(\"\\n\") v; end");
    private static final Map<String, String> TYPES = Map.of(
            "hash", "partition-by-key",
            "deal", "partition-by-round-robin",
            "choose", "partition-by-expression",
            "range", "partition-by-range",
            "hash-sort", "partition-by-key-and-sort",
            "dedup", "dedup-sorted",
            "filter", "filter-by-expression",
            "within", "sort-within-groups");

    @TempDir
    Path root;

    private Graph graph = Graph.EMPTY;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rollup {a}
            filter v>0 > dedup {a;b} > scan {a}
            sort {a;b} > filter v>0 > replicate > rollup {a} > dedup {a}
            sort {b} > sort {a} > rollup {a;b}
            sort {a} > reformat out.b::in.a;out.*::in.*; > rollup {b}
            sort {a} > reformat out.b::string_prefix(in.a,1);out.*::in.*; > rollup {b}
            sort {a;b} > reformat out.b::in.a;out.*::in.*; > rollup {a;c}
            sort {a} > rollup {b} sorted-input=false > sort {b} > dedup {b}
            sort {a} > dedup {b} check-sort=false
            sort {a} > rollup {}
            sort {a} > scan {b} sorted-input=false > rollup {a}
            sort {a} > within major-key={a} minor-key={b} > dedup {a;b}
            hash {a} > sort {a;b} layout=4 > rollup {a;b} > dedup {a} > merge {a} layout=1 > scan {a}
            hash-sort {a} layout=4 > reformat out.b::in.a;out.a::"";out.*::in.*; > rollup {b}
            hash-sort {c} layout=4 > reformat out.a::in.c;out.*::in.*; > filter v>0 > rollup {a}
            sort {a} > hash {a} > rollup {a} layout=4
            choose c%4 > rollup {a;c} sorted-input=false layout=4
            deal > rollup {} layout=4
            deal > rollup {a} sorted-input=false layout=4 > gather layout=1 > sort {a} > rollup {a}
            deal > sort {a} layout=4 > dedup {a} > hash-sort {a} layout=2 > dedup {a}
            range {c} splitters=[vector_5] > sort {c} layout=2 > rollup {c} > concatenate layout=1 > dedup {c}
            """)
    void aSoundRowDrawsNoWarning(String row) {
        assertThat(warnings(row)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sort {a} > rollup {b} > dedup {b}                          | rollup.in: .* sorted on \\{b}: sort sorts it on \\{a}
            sort {a} > dedup {a;b}                                     | dedup.in: .* sorted on \\{a; b}.*
            sort {c_descending} > scan {c}                             | scan.in: .* sorted on \\{c}.*
            sort {a} > reformat out.a::in.b;out.b::in.a;out.*::in.*; > rollup {a} | rollup.in: .* sorted on \\{a}.*
            sort {c} > reformat out.a::in.c;out.c::in.v;out.*::in.*; > rollup {c} | rollup.in: .* sorted on \\{c}.*
            rollup {a} sorted-input=false > dedup {a}                  | dedup.in: .* rollup leaves records in no promised order
            deal > scan {a} sorted-input=false layout=4                | scan.in: .* runs 4-way, .* deal shares records out .*
            hash-sort {a;b} layout=4 > rollup {a}                      | rollup.in: .* partitioned by \\{a}: .* by \\{a; b}.*
            hash {a} > reformat out.a::string_upcase(in.a);out.*::in.*; layout=4 > sort {a} > dedup {a} | dedup.in: .* reformat does not copy a.*
            hash-sort {a} layout=4 > hash {a} > rollup {a} layout=2    | rollup.in: .* mixed at rollup.in.*
            hash-sort {a} layout=4 > concatenate layout=1 > dedup {a}  | dedup.in: .* without merging them
            hash-sort {b} layout=4 > merge {a} layout=1                | merge.in: .* sorted on \\{a}.*
            choose v > rollup {a} sorted-input=false layout=4          | rollup.in: .* choose partitions it by v.*
            """)
    void anUnsuitedKeyDrawsOneWarning(String row, String pattern) {
        assertThat(warnings(row)).singleElement().asString().matches(pattern);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sort {a}     | sort {a}     | join {a} > rollup {a}                     |
            sort {a}     | sort {b}     | join {a} override-key1={b} > rollup {a}   |
            sort {a}     | sort {b}     | join {a}                                  | join.in1: .* sorted on \\{a}.*
            sort {a}     | sort {a}     | join {a} > rollup {b}                     | rollup.in: .* sorted on \\{b}.*
            sort {a}     | sort {a}     | join {b} sorted-input=false maintain-order=true > rollup {a} |
            sort {a}     | sort {a}     | gather > rollup {a}                       | rollup.in: .* mixed at gather.in.*
            sort {a}     | sort {a}     | gather > dedup {a} check-sort=false       | dedup.in: .* grouped by \\{a}.*
            sort {a}     | sort {a}     | interleave > rollup {a}                   |
            sort {a}     | sort {a}     | merge {a} > rollup {a}                    |
            hash-sort {a} | hash-sort {b} | join {a} override-key1={b} layout=4 > rollup {a} |
            deal         | broadcast    | join {a} sorted-input=false layout=4      |
            broadcast    | hash {a}     | join {a} sorted-input=false layout=4 > sort {a} > rollup {a} |
            deal         | broadcast    | join {a} sorted-input=false layout=4 join-type=explicit record-match-required1=false |
            deal         | broadcast    | join {a} sorted-input=false layout=4 join-type=explicit record-match-required0=false | join.in1: .* no match there.*
            broadcast    | hash {a}     | join {a} sorted-input=false layout=4 join-type=full-outer | join.in0: .* no match there.*
            deal         | broadcast    | join {a} sorted-input=false layout=4 dedup0=true | join.in0: .* partitioned by \\{a}.*
            hash {a}     | deal         | join {a} sorted-input=false layout=4      | join.in1: .* partitioned by \\{a}.*
            hash {a}     | hash {b}     | join {a;b} sorted-input=false layout=4    | join.in1: .* partitioned as that of in0 is.*
            choose c%4   | choose in.v%4 | join {c} override-key1={v} sorted-input=false layout=4 |
            choose c%4   | choose c/4   | join {c} sorted-input=false layout=4      | join.in1: .* partitioned as that of in0 is.*
            range {c} splitters=[vector_5] | range {v} splitters=[vector__5] | join {c} override-key1={v} layout=2 |
            range {c} splitters=[vector_5] | range {c} splitters=[vector_6] | join {c} layout=2 | join.in1: .* own splitters.*
            hash {c}     | choose c     | join {c} sorted-input=false layout=4      | join.in1: .* partitioned as that of in0 is.*
            """)
    void twoRowsMeet(String first, String second, String rest, String pattern) {
        boolean isJoin = rest.startsWith("join");
        Endpoint one = add(file(), first);
        Endpoint other = add(file(), second);
        int flows = graph.flows().size();
        Endpoint end = add(one, rest);
        Flow entry = graph.flows().get(flows);
        String meeting = entry.to().component();
        graph = graph.reconnect(entry, new Flow(one, new Endpoint(meeting, isJoin ? "in0" : "in")))
                .connect(new Flow(other, new Endpoint(meeting, isJoin ? "in1" : "in")));
        if (pattern == null) {
            assertThat(warnings(end)).isEmpty();
        } else {
            assertThat(warnings(end)).singleElement().asString().matches(pattern);
        }
    }

    @Test
    void aPlainPathInAMultifileDirectoryIsQueried() throws IOException {
        MultifileDirectory.create(root.resolve("mfs"), 2);
        Endpoint end = file();
        Graph plain = graph;
        for (String url : List.of("mfs/in.dat", "file:mfs/in.dat", "mfs/partition-0/in.dat")) {
            graph = plain.setParameter("file", "url", Value.of(url));
            assertThat(warnings(end)).hasSize(url.equals("mfs/in.dat") ? 1 : 0);
        }
    }

    @Test
    void aPartitionComponentWithASecondFlowDisagreesWithOneThatHasNone() {
        Endpoint shared = add(file(), "hash {a}");
        add(shared, "trash");
        Endpoint end = add(shared, "join {a} layout=4");
        graph = graph.reconnect(
                new Flow(shared, new Endpoint("join", "in")), new Flow(shared, new Endpoint("join", "in0")));
        Endpoint other = add(file(), "hash {a}");
        graph = graph.connect(new Flow(other, new Endpoint("join", "in1")));
        assertThat(warnings(end)).singleElement().asString().contains("from output 1 of 5");
    }

    @Test
    void aMultifileIsPartitionedOnlyIfItsReaderSaysSo() throws IOException {
        MultifileDirectory.create(root.resolve("mfs"), 2);
        Endpoint end = add(file(), "rollup {a;b}");
        graph = graph.setParameter("file", "url", Value.of("mfile:mfs/in.dat"));
        Graph unsaid = graph;
        assertThat(warnings(end)).singleElement().asString().contains("say so in its partitioned-by");
        graph = unsaid.setParameter("file", "partitioned-by", Value.of("{b}"));
        assertThat(warnings(end)).isEmpty();
    }

    private List<String> warnings(String row) {
        return warnings(add(file(), row));
    }

    private List<String> warnings(Endpoint end) {
        add(end, "trash");
        CheckResult result = new Checker(Library.catalog(), new Sandbox(root, Map.of())).check(graph, Arguments.NONE);
        assertThat(result.resolved()).as("%s", result.problems()).isPresent();
        return result.problems().stream().map(Problem::toString).toList();
    }

    private Endpoint file() {
        String label = graph.freeLabel("file");
        graph = graph.add(
                label,
                GraphComponent.of("input-file")
                        .withParameter("url", Value.of("in.dat"))
                        .withFormat("read", FORMAT));
        return new Endpoint(label, "read");
    }

    /** Each box is its type, perhaps a key or other main value, and NAME=VALUE settings. An underscore is a blank. */
    private Endpoint add(Endpoint start, String row) {
        Endpoint previous = start;
        for (String step : row.split(" > ", -1)) {
            String[] words = step.split(" ", -1);
            String label = graph.freeLabel(words[0]);
            GraphComponent box = withTransform(GraphComponent.of(TYPES.getOrDefault(words[0], words[0])));
            for (String word : List.of(words).subList(1, words.length)) {
                box = with(box, word);
            }
            graph = graph.add(label, box).connect(new Flow(previous, new Endpoint(label, "in")));
            previous = new Endpoint(label, "out");
        }
        return previous;
    }

    private static GraphComponent withTransform(GraphComponent box) {
        String rules = switch (box.type()) {
            case "rollup", "scan" -> "(in) = begin out.v :: sum(in.v); out.* :: in.*; end;";
            case "join" -> "(in0, in1) = begin out.v :: in0.v + in1.v; out.* :: in0.*; end;";
            default -> null;
        };
        return rules == null
                ? box
                : box.withParameter("transform", Value.of("out :: " + box.type() + rules))
                        .withFormat("out", FORMAT);
    }

    private static GraphComponent with(GraphComponent box, String word) {
        String[] setting = word.split("=", 2);
        if (setting.length == 2) {
            Value value = Value.of(setting[1].replace('_', ' '));
            return setting[0].equals("layout") ? box.withLayout(value) : box.withParameter(setting[0], value);
        }
        return switch (box.type()) {
            case "reformat" ->
                box.withParameter("transform", Value.of("out :: reformat(in) = begin " + word + " end;"))
                        .withFormat("out", FORMAT);
            case "filter-by-expression" -> box.withParameter("select-expr", Value.of(word));
            case "partition-by-expression" -> box.withParameter("function", Value.of(word));
            default -> box.withParameter("key", Value.of(word.replace('_', ' ')));
        };
    }
}
