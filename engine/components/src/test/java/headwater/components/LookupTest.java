package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.transform.Reformat;
import headwater.graph.check.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LookupTest {
    private static final String IN = "record string(\",\") k = NULL(\"\"); decimal(\"\\n\") v; end";
    private static final String ROWS =
            "record string(2) k; decimal(\",\") lo = NULL(\"\"), hi = NULL(\"\"); string(\"\\n\") name; end";

    @TempDir
    Path folder;

    private Trial trial(String key, List<?> rows, List<?> inputs, String body) {
        return new Trial(folder)
                .write("L", rows.stream().map(row -> row + "\n").collect(Collectors.joining()))
                .add("L", "lookup-file", "url", "L", "key", key)
                .format("L.read", ROWS)
                .add("Step", "reformat", "transform", "out :: reformat(in) = begin " + body + " end;")
                .input("In", IN, inputs, "Step.in")
                .output("Out", "Step.out", "record string(\"\\n\") s = NULL(\"-\"); end");
    }

    private List<String> results(String key, List<?> rows, List<?> inputs, String body) {
        Trial trial = trial(key, rows, inputs, body);
        trial.succeed();
        return trial.lines("Out");
    }

    private static String allMatches(String count) {
        return "let string(\"\") all = \"\"; let n = " + count
                + "; for (let int i = 0, i < n) all = all + lookup_next(\"L\").name + \" \"; out.s :: n + \":\" + all;";
    }

    @Test
    void givesTheFirstMatchOrNull() {
        List<String> rows = List.of("a 1,1,Ann", "b 1,1,Bob", "a 1,1,Al");
        List<String> inputs = List.of("a,0", "b,0", "abc,0", ",0");
        assertThat(results("{k}", rows, inputs, "out.s :: lookup(\"L\", in.k).name;"))
                .containsExactly("Ann", "Bob", "-", "-");
        assertThat(results("{k}", rows, inputs, "out.s :: lookup_last_local(\"L\", in.k).name;"))
                .containsExactly("Al", "Bob", "-", "-");
        assertThat(results("{k}", rows, inputs, "out.s :: lookup_match(\"L\", in.k);"))
                .containsExactly("1", "1", "0", "0");
    }

    @Test
    void itsRecordsAreCountedInWhicheverPhaseSearchesIt() {
        for (int phase = 0; phase < 2; phase++) {
            Trial trial = trial(
                    "{k}", List.of("a 1,1,Ann", "b 1,1,Bob"), List.of("a,0"), "out.s :: lookup(\"L\", in.k).name;");
            assertThat(Trial.progressOf(trial.phase("Step", phase).succeed(), "L")
                            .tallies())
                    .containsEntry("records loaded", 2L);
        }
    }

    @Test
    void movesTheCursorBothWays() {
        String body = """
                let seen = [vector lookup_first("L", "a").name, lookup_next("L").name, lookup_previous("L").name,
                  lookup_previous("L").name, lookup_nth("L", 2).name, lookup_next("L").name, lookup_next("L").name,
                  lookup_previous("L").name, lookup_range("L", "b", "z").name, lookup("L", lookup("L", "b").name).name];
                out.s :: string_join(for (let name in seen) : first_defined(name, "?"), " ");""";
        assertThat(results("{k}", List.of("a 1,1,x", "b 1,1,a", "a 1,1,y", "a 1,1,z"), List.of("a,0"), body))
                .containsExactly("x y x ? z ? ? z a x");
    }

    @Test
    void agreesWithScanningTheFile() {
        record Row(String k, Integer lo, Integer hi, int name) {
            @Override
            public String toString() {
                return k + " " + Objects.toString(lo, "") + "," + Objects.toString(hi, "") + "," + name;
            }

            int bottom() {
                return lo == null ? Integer.MIN_VALUE : lo;
            }
        }
        Random random = new Random(3);
        for (int round = 0; round < 16; round++) {
            List<Row> rows = IntStream.range(0, round < 4 ? 0 : random.nextInt(400))
                    .mapToObj(name -> new Row(
                            "" + random.nextInt(3),
                            random.nextInt(30) == 0 ? null : random.nextInt(300) - 100,
                            random.nextInt(30) == 0 ? null : random.nextInt(300) - 150,
                            name))
                    .toList();
            int kind = round % 4;
            List<String> inputs = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (int count = 0; count < 60; count++) {
                String k = "" + random.nextInt(4);
                int v = random.nextInt(320) - 110;
                List<Row> group = rows.stream().filter(row -> row.k().equals(k)).toList();
                int floor = group.stream()
                        .mapToInt(Row::bottom)
                        .filter(lo -> lo <= v)
                        .max()
                        .orElse(v);
                List<Row> matches = switch (kind) {
                    case 0 -> group.stream().filter(row -> row.bottom() == v).toList();
                    case 1 ->
                        group.stream().filter(row -> row.bottom() == floor).toList();
                    case 2 ->
                        group.stream()
                                .filter(row -> row.bottom() <= v && (row.hi() == null || v <= row.hi()))
                                .toList();
                    default ->
                        rows.stream()
                                .filter(row -> v <= row.bottom() && row.bottom() <= v + 9)
                                .sorted(Comparator.comparing(Row::bottom))
                                .toList();
                };
                inputs.add(k + "," + v);
                expected.add(matches.size() + ":"
                        + matches.stream().map(row -> row.name() + " ").collect(Collectors.joining()));
            }
            String key = List.of(
                            "{k; lo descending}",
                            "{k; lo interval}",
                            "{k; lo interval_bottom; hi interval_top}",
                            "{lo}")
                    .get(kind);
            String count = kind == 3 ? "lookup_range_count(\"L\", in.v, in.v + 9)" : "lookup_count(\"L\", in.k, in.v)";
            Trial trial = trial(key, rows, inputs, allMatches(count)).underAnyConditions(random);
            trial.succeed();
            assertThat(trial.lines("Out")).as(key).isEqualTo(expected);
        }
    }

    @Test
    void findsPatternsInTheArgument() {
        assertThat(results(
                        "{k regex}",
                        List.of("^a1,1,starts", "b 1,1,has"),
                        List.of("ab,0", "cb,0", "ca,0"),
                        allMatches("lookup_count(\"L\", in.k)")))
                .containsExactly("2:starts has ", "1:has ", "0:");
    }

    @Test
    void aBadFileFailsTheJob() {
        String body = "out.s :: lookup(\"L\", in.v).name;";
        assertThat(trial("{lo}", List.of("a 1,1,x", "a ?,1,y"), List.of("a,1"), body)
                        .fail())
                .contains("L: record 2: key field lo", "\"?\"");
        Trial missing = trial("{lo}", List.of(), List.of("a,1"), body).set("L", "url", "gone");
        assertThat(missing.fail()).contains("L: cannot read gone");
        missing.set("L", "file-missing", "empty").succeed();
        assertThat(missing.lines("Out")).containsExactly("-");
    }

    @Test
    void aFileTooLargeForMemoryIsAClearError() {
        Trial trial = trial("{k}", Collections.nCopies(20_000, "a 1,1,x"), List.of("a,1"), "out.s :: \"\";");
        assertThat(trial.withMemory(2 << 20).fail()).contains("L: the file does not fit in memory", "--memory");
    }

    @Test
    void onlyReadingACursorMakesAProgramStateful() {
        for (String call : List.of("lookup(\"L\", in.k)", "lookup_next(\"L\")")) {
            Object settings = trial("{k}", List.of(), List.of(), "out.s :: " + call + ".name;")
                    .check()
                    .components()
                    .get("Step")
                    .settings();
            assertThat(((Reformat.Settings) settings)
                            .transforms()
                            .get(0)
                            .program()
                            .isStateless())
                    .isEqualTo(!call.contains("next"));
        }
    }

    @Test
    void mistakesAreFoundByTheChecker() {
        assertThat(problems("{k}", "lookup(\"l\", 1).name"))
                .singleElement()
                .asString()
                .contains("no Lookup File labelled 'l'", "'L'");
        assertThat(problems("{k; lo}", "lookup(\"L\", 1).name"))
                .singleElement()
                .asString()
                .contains("takes 2 values");
        assertThat(problems("{k}", "lookup(\"L\", 1).nme"))
                .singleElement()
                .asString()
                .contains("no field 'nme'");
        assertThat(problems("{lo interval_top}", "lookup(\"L\", 1).name"))
                .singleElement()
                .asString()
                .contains("interval_bottom");
    }

    private List<String> problems(String key, String value) {
        return trial(key, List.of(), List.of(), "out.s :: " + value + ";").check().problems().stream()
                .map(Problem::message)
                .toList();
    }
}
