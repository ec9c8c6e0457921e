package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.layout.MultifileDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lookups beyond one serial Lookup File: handles, added records, multifiles, and other file components. */
class LookupHandlesTest {
    private static final String RATE = "record decimal(\",\") k; string(\"\\n\") v; end";
    private static final String LINE = "string(\"\\n\")";

    @TempDir
    Path folder;

    private Trial searching(String definitions, String body, List<?> lines) {
        return new Trial(folder)
                .add("Step", "reformat", "transform", definitions + "out :: reformat(in) = begin " + body + " end;")
                .input("In", LINE, lines, "Step.in")
                .output("Out", "Step.out", LINE);
    }

    private static Trial withRates(Trial trial, String key, String text) {
        return trial.write("rates", text)
                .add("Rates", "lookup-file", "url", "rates", "key", key)
                .format("Rates.read", RATE);
    }

    private static List<String> output(Trial trial) {
        trial.succeed();
        return trial.lines("Out");
    }

    @Test
    void aHandleSearchesTheFileThatItLoaded() {
        Trial trial = searching("let lookup_identifier_type h = lookup_not_loaded();", """
                        if (h != lookup_not_loaded()) lookup_unload(h);
                        h = lookup_load(in, NULL, "Rates");
                        let n = lookup_count(h, "Rates", 1);
                        out :: lookup("Rates", 1).v + n + lookup_next(h, "Rates").v;""", List.of("a", "gone", "b"))
                .write("a", "1,x\n1,y\n")
                .write("b", "2,p\n1,q\n")
                .set("Step", "reject-threshold", "never-abort")
                .output("Errors", "Step.error");
        assertThat(output(withRates(trial, "{k}", "1,own\n"))).containsExactly("own2x", "own1q");
        assertThat(trial.text("Errors")).contains("record 2", "cannot load gone: no such file");
        assertThat(trial.write("b", "broken\n").fail()).contains("in the lookup 'Rates'", "line 1");
    }

    @Test
    void aHandleThatIsNotLoadedIsAnError() {
        for (String handle : List.of(
                "let long h;", "let h = lookup_not_loaded();", "let h = lookup_create('Rates'); lookup_unload(h);")) {
            Trial trial = searching("", handle + "out :: lookup(h, 'Rates', 1).v;", List.of("a"));
            assertThat(withRates(trial, "{k}", "1,own\n").fail()).contains("is not loaded");
        }
    }

    @Test
    void addedRecordsAreFoundAsIfTheyEndedTheFile() {
        Random random = new Random(1);
        List<Integer> keys = random.ints(400, 0, 60).boxed().toList();
        for (boolean isInterval : List.of(false, true)) {
            TreeMap<Integer, List<String>> model = new TreeMap<>(Map.of(0, new ArrayList<>(List.of("own"))));
            List<String> expected = new ArrayList<>();
            for (int key : keys) {
                model.computeIfAbsent(key, unused -> new ArrayList<>()).add("n" + (expected.size() + 1));
                List<String> found =
                        isInterval ? model.floorEntry(key / 2).getValue() : model.getOrDefault(key / 2, List.of());
                expected.add(String.join(" ", found) + ".");
            }
            Trial trial = searching("", """
                    lookup_add("Rates", [record k in v "n" + invocation_number()]);
                    let n = lookup_count("Rates", (int)in / 2);
                    out :: string_join(for (let int i = 0, i < n) : lookup_next("Rates").v, " ") + ".";""", keys);
            assertThat(output(withRates(trial, isInterval ? "{k interval}" : "{k}", "0,own\n")))
                    .isEqualTo(expected);
        }
    }

    @Test
    void addedIntervalsAndRangesAreFound() {
        Trial trial = searching("let h = lookup_create('Spans');", """
                        lookup_add(h, "Spans", [record low in high (int)in + 5]);
                        lookup_add("Rates", [record k in v "new"]);
                        out :: lookup_count(h, "Spans", 7) + " " + lookup_range_count("Rates", 2, 7);""", List.of(7, 1, 3, 8, 2))
                .add(
                        "Spans",
                        "lookup-file",
                        "url",
                        "none",
                        "file-missing",
                        "empty",
                        "key",
                        "{low interval_bottom; high interval_top}")
                .format("Spans.read", "record decimal(\",\") low; decimal(\"\\n\") high; end");
        assertThat(output(withRates(trial, "{k}", "5,own\n"))).containsExactly("1 2", "1 2", "2 3", "2 3", "3 4");
    }

    @Test
    void aLocalSearchSeesOnlyItsPartitionOfAMultifile() throws IOException {
        MultifileDirectory.create(folder.resolve("mfs"), 2);
        Trial trial = new Trial(folder)
                .write("mfs/partition-0/rates", "1,a\n")
                .write("mfs/partition-1/rates", "2,b\n3,c\n")
                .write("mfs/partition-0/in", "3\n")
                .write("mfs/partition-1/in", "3\n")
                .add("Rates", "lookup-file", "url", "mfile:mfs/rates", "key", "{k interval}")
                .format("Rates.read", RATE)
                .add("Step", "reformat", "transform", """
                        out :: reformat(in) = begin
                          let all = multifile_information("mfile:mfs/rates");
                          out :: printf("%s %s %s %s %s %s", lookup("Rates", in).v, lookup_local("Rates", in).v, all.file_type, all.size,
                            multifile_information("mfs").file_type, file_information(this_partition_path("mfs/rates")).size);
                        end;""")
                .reader("In", LINE, "Step.in")
                .set("In", "url", "mfile:mfs/in")
                .output("Out", "Step.out", LINE);
        assertThat(output(trial)).containsExactlyInAnyOrder("c a MFILE 12 MDIR 4", "c c MFILE 12 MDIR 8");
        assertThat(trial.write("In", "3\n").set("In", "url", "In").fail()).contains("2 partitions");
    }

    @Test
    void aReaderWithAKeyFeedsItsFlowAndIsALookup() {
        for (String[] reader : new String[][] {
            {"input-file", "1,a\n"}, {"read-csv", "v,k\na,1\n"}, {"read-json", "{\"k\": 1, \"v\": \"a\"}\n"}
        }) {
            Trial trial = searching("", "out :: lookup('Rates', in).v;", List.of(1))
                    .write("rates", reader[1])
                    .add("Rates", reader[0], "url", "rates", "key", "{k}")
                    .output("Copy", "Rates.read", RATE);
            assertThat(output(trial)).containsExactly("a");
            assertThat(trial.lines("Copy")).containsExactly("1,a");
        }
    }

    @Test
    void aFileBeingReplacedShowsItsOldContents() {
        for (String[] writer : new String[][] {
            {"output-file", "1,old\n"}, {"write-csv", "k,v\n1,old\n"}, {"write-json", "{\"k\": 1, \"v\": \"old\"}\n"}
        }) {
            Trial trial = searching("", "out :: lookup('Rates', in).v;", List.of(1))
                    .write("rates", writer[1])
                    .add("Rates", writer[0], "url", "rates", "key", "{k}")
                    .input("New", RATE, List.of("1,new"), "Rates.write");
            assertThat(output(trial)).containsExactly("old");
            assertThat(output(trial)).containsExactly("new");
        }
    }
}
