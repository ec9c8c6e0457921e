package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/** The components that fold groups as Rollup does: Aggregate, Denormalize Sorted and Scan with Rollup. */
class FoldsTest extends Seeded {
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") v = NULL(\"\"); end";

    private record Row(String k, int v) {
        @Override
        public String toString() {
            return k + "," + v;
        }
    }

    private static List<Row> rows(Random random, boolean sorted) {
        int keys = Trial.pick(random, List.of(1, 20, 2000));
        List<Row> rows = new ArrayList<>();
        for (int count = Trial.pick(random, List.of(0, 1, 300, 3000, 3000)); rows.size() < count; ) {
            rows.add(new Row("k" + random.nextInt(keys), random.nextInt(10)));
        }
        if (sorted) {
            rows.sort(Comparator.comparing(Row::k));
        }
        return rows;
    }

    private Trial folding(String type, List<?> rows, String transform) {
        return new Trial(folder)
                .add("Step", type, "key", "{k}", "transform", transform, "reject-threshold", "never-abort")
                .input("in", PAIR, rows, "Step.in")
                .output("bad", "Step.reject");
    }

    private static List<String> sorted(Stream<?> rows) {
        return rows.map(Object::toString).sorted().toList();
    }

    @RepeatedTest(12)
    void aggregateIsGivenItsLastResult(RepetitionInfo repetition) {
        Random random = random(repetition);
        boolean sorted = random.nextBoolean();
        List<Row> rows = rows(random, sorted);
        Trial trial = folding("aggregate", rows, """
                        out :: aggregate(agg, in) = begin
                          if (in.v == 9) force_error("nine");
                          out.k :: in.k; out.v :1: (agg.v * 3 + in.v) % 1000; out.v :: in.v;
                        end;""")
                .underAnyConditions(random)
                .set("Step", "select", "v != 0", "sorted-input", sorted, "max-core", Trial.anyMaxCore(random))
                .output("out", "Step.out", PAIR);
        trial.succeed();
        Map<String, Integer> totals = new HashMap<>();
        rows.stream()
                .filter(row -> row.v() % 9 != 0)
                .forEach(row -> totals.merge(row.k(), row.v(), (old, v) -> (old * 3 + v) % 1000));
        assertThat(sorted(trial.lines("out").stream()))
                .isEqualTo(sorted(totals.keySet().stream().map(k -> new Row(k, totals.get(k)))));
        assertThat(sorted(trial.lines("bad").stream()))
                .isEqualTo(sorted(rows.stream().filter(row -> row.v() == 9)));
    }

    @Test
    void aNullSelectFailsAggregateWhateverTheThreshold() {
        assertThat(folding("aggregate", List.of("a,1", "a,"), "out :: aggregate(agg, in) = begin out :: in; end;")
                        .set("Step", "select", "v > 0")
                        .output("out", "Step.out", PAIR)
                        .fail())
                .startsWith("Step: record 2: select gave NULL");
    }

    @RepeatedTest(16)
    void scanWithRollupGivesRunningAndFinalTotals(RepetitionInfo repetition) {
        Random random = random(repetition);
        boolean sorted = random.nextBoolean();
        List<Row> rows = rows(random, sorted);
        Trial trial = folding("scan-with-rollup", rows, """
                        type temporary_type = record decimal("") total; end;
                        temp :: initialize(in) = begin temp.total :: 0; end;
                        out :: scan(temp, in) = begin out.total :: temp.total + in.v; end;
                        out :: scan_finalize(temp, in) = begin
                          if (in.v == 9) force_error("nine");
                          out.k :: in.k; out.v :: temp.total;
                        end;
                        out :: scan_output_select(out) = begin out :: out.v != 1; end;
                        out :: rollup_finalize(temp, in) = begin out :: in.k + "=" + temp.total + "/" + in.v; end;
                        out :: rollup_output_select(out) = begin out :: !ends_with(out, "/2"); end;""")
                .underAnyConditions(random)
                .set("Step", "sorted-input", sorted, "max-core", Trial.anyMaxCore(random))
                .output("out", "Step.out", PAIR)
                .output("totals", "Step.rollup", "string(\"\\n\")");
        trial.succeed();
        Map<String, Integer> totals = new HashMap<>();
        Map<String, String> endings = new HashMap<>();
        List<String> running = new ArrayList<>();
        for (Row row : rows.stream().filter(row -> row.v() != 9).toList()) {
            int total = totals.merge(row.k(), row.v(), Integer::sum);
            endings.put(row.k(), row.k() + "=" + total + "/" + row.v());
            running.add(row.k() + "," + total);
        }
        assertThat(trial.lines("out"))
                .isEqualTo(running.stream().filter(line -> !line.endsWith(",1")).toList());
        assertThat(sorted(trial.lines("totals").stream()))
                .isEqualTo(sorted(endings.values().stream().filter(line -> !line.endsWith("/2"))));
    }

    @RepeatedTest(3)
    void denormalizeFillsAFixedVectorAndRejectsWhatIsOutOfRange(RepetitionInfo repetition) {
        Trial trial = folding("denormalize-sorted", List.of("a,2", "a,7", "a,0", "a,", "b,1", "c,5"), """
                        type element_type = record string(1) tag; decimal(",") place; end;
                        type denormalization_type = element_type[3];
                        type temporary_type = record decimal("") seen; end;
                        elt :: initial_denormalization() = begin elt.tag :: "-"; elt.place :: 0; end;
                        temp :: initialize(in) = begin temp.seen :: 0; end;
                        out :: rollup(temp, in) = begin out.seen :: temp.seen + 1; end;
                        out :: denormalize(temp, denorm, in, count) = begin
                          out.index :: in.v; out.elt.tag :: in.k; out.elt.place :: count; out.update :: is_defined(in.v);
                        end;
                        out :: finalize(temp, denorm, in) = begin out.all :: denorm; out.seen :: temp.seen; end;""")
                .underAnyConditions(random(repetition))
                .output(
                        "out",
                        "Step.out",
                        "record record string(1) tag; decimal(\",\") place; end[3] all; decimal(\"\\n\") seen; end");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a1,-0,a0,3", "-0,b0,-0,1");
        assertThat(trial.lines("bad")).containsExactly("a,7", "c,5");
    }

    @RepeatedTest(6)
    void aVectorOfNoFixedLengthGrows(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<Row> rows = rows(random, true);
        Trial trial = folding("denormalize-sorted", rows, """
                        type denormalization_type = string("")[int];
                        out :: key_change(previous, current) = begin out :: previous.k != current.k; end;
                        out :: denormalize(denorm, in, count) = begin out.index :: length_of(denorm); out.elt :: in.v; end;
                        out :: finalize(denorm, in) = begin out :: in.k + ":" + string_join(denorm, ""); end;""")
                .underAnyConditions(random)
                .set("Step", "key-method", "key-change-function")
                .output("out", "Step.out", "string(\"\\n\")");
        trial.succeed();
        Map<String, String> groups = new TreeMap<>();
        rows.forEach(row -> groups.put(row.k(), groups.getOrDefault(row.k(), row.k() + ":") + row.v()));
        assertThat(trial.lines("out")).isEqualTo(List.copyOf(groups.values()));
    }
}
