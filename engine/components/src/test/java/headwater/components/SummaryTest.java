package headwater.components;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/** Rollup and Scan. */
class SummaryTest extends Seeded {
    private static final String FORMAT = "record decimal(\",\") k; decimal(\",\") v; string(\"\\n\") tag; end";
    private static final String TEXT = "record string(\"\\n\") text; end";

    /** A null value is written as text that is no number. */
    private record Row(int key, BigDecimal value, String tag) {
        @Override
        public String toString() {
            return key + "," + (value == null ? "bad" : value.toPlainString()) + "," + tag;
        }
    }

    /** A transform, with NAME for the component's function, and what it should make of a group's records so far. */
    private record Form(String transform, Function<List<Row>, String> model) {}

    private static final Form MERGEABLE = new Form(
            """
            out :: NAME(in) = begin out.text :: in.tag + " " + sum(in.v) + " " + min(in.v) + " " + max(in.tag) + " "
              + first(in.tag) + " " + last(in.tag) + " " + (decimal(""))count(1, in.v > 0); end;""",
            rows -> String.join(
                    " ",
                    last(rows).tag(),
                    sum(rows),
                    plain(rows.stream()
                            .map(Row::value)
                            .min(BigDecimal::compareTo)
                            .orElseThrow()),
                    rows.stream().map(Row::tag).max(String::compareTo).orElseThrow(),
                    rows.get(0).tag(),
                    last(rows).tag(),
                    "" + rows.stream().filter(row -> row.value().signum() > 0).count()));
    private static final Form ORDERED = new Form(
            """
            out :: NAME(in) = begin
              out.text :: string_suffix(concatenation(in.tag), 30) + " " + sum(in.v) + " " + accumulation(in.tag)[0];
            end;""", rows -> suffix(rows) + " " + sum(rows) + " " + rows.get(0).tag());
    private static final Form EXPANDED = new Form(
            """
            type temporary_type = record decimal("") total; string("") tags; end;
            temp :: initialize(in) = begin temp.total :: 0; temp.tags :: ""; end;
            temp :: NAME(temp, in) = begin
              temp.total :: temp.total + in.v; temp.tags :: string_suffix(temp.tags + in.tag, 30);
            end;
            out :: finalize(temp, in) = begin out.text :: temp.tags + " " + temp.total + " " + in.tag; end;""", rows -> suffix(rows) + " " + sum(rows) + " " + last(rows).tag());

    @RepeatedTest(100)
    void summarisesAsTheModelDoes(RepetitionInfo repetition) {
        Random random = random(repetition);
        String type = Trial.pick(random, List.of("rollup", "rollup", "scan"));
        Form form = Trial.pick(random, List.of(MERGEABLE, MERGEABLE, ORDERED, EXPANDED));
        boolean sorted = random.nextInt(4) == 0;
        List<Row> rows = rows(random, sorted);
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Sum", type, "key", "{k}", "transform", form.transform().replace("NAME", type))
                .set(
                        "Sum",
                        "sorted-input",
                        sorted,
                        "max-core",
                        Trial.anyMaxCore(random),
                        "reject-threshold",
                        "never-abort")
                .input("in", FORMAT, rows, "Sum.in")
                .output("out", "Sum.out", TEXT);
        boolean keepsRejects = random.nextBoolean();
        if (keepsRejects) {
            trial.output("rejects", "Sum.reject");
        }
        trial.succeed();

        Map<Integer, List<Row>> groups = new LinkedHashMap<>();
        List<String> running = new ArrayList<>();
        for (Row row : rows) {
            if (row.value() != null) {
                groups.computeIfAbsent(row.key(), key -> new ArrayList<>()).add(row);
                running.add(type.equals("scan") ? form.model().apply(groups.get(row.key())) : "");
            }
        }
        List<String> totals = groups.values().stream().map(form.model()).toList();
        if (type.equals("scan") || sorted) {
            assertThat(trial.lines("out")).isEqualTo(type.equals("scan") ? running : totals);
        } else {
            assertThat(trial.lines("out").stream().sorted().toList())
                    .isEqualTo(totals.stream().sorted().toList());
        }
        if (keepsRejects) {
            assertThat(trial.lines("rejects"))
                    .containsExactlyInAnyOrderElementsOf(rows.stream()
                            .filter(row -> row.value() == null)
                            .map(Row::toString)
                            .toList());
        }
    }

    @Test
    void groupsInMemoryLeaveInTheOrderOfTheirFirstRecords() {
        List<String> rows = new ArrayList<>();
        for (int index = 0; index < 30_000; index++) {
            rows.add(index * 7919 % 10_000 + ",1,");
        }
        Trial trial = summarise(
                        "rollup", "out :: rollup(in) = begin out.text :: in.k + \",\" + min(in.v) + \",\"; end;", rows)
                .under(4, 2000)
                .set("Sum", "sorted-input", false);
        trial.succeed();
        assertThat(trial.lines("out")).isEqualTo(rows.subList(0, 10_000));
    }

    @Test
    void theOtherAggregates() {
        Trial trial = summarise("scan", """
                out :: scan(in) = begin out.text :: first_defined(previous(in.tag), "-") + " " + product(in.v) + " " + avg(in.v)
                  + " " + (decimal("".2))first_defined(stdev(in.v), 0) + " " + (decimal(""))sum((double)in.v)
                  + " " + string_join(vector_concatenation(string_split(in.tag, "/")), "+"); end;""", List.of("1,2,a/b", "1,4,c", "1,9,d", "2,5,e"));
        trial.succeed();
        assertThat(trial.lines("out"))
                .containsExactly(
                        "- 2 2 0.00 2 a+b", "a/b 8 3 1.41 6 a+b+c", "c 72 5 3.61 15 a+b+c+d", "- 5 5 0.00 5 e");
    }

    @Test
    void aRecordThatScanRejectsLeavesNoTraceInTheTotals() {
        Trial trial = summarise(
                        "scan",
                        "out :: scan(in) = begin out.text :: max(in.tag) + concatenation(in.tag) + sum(in.v) / (in.v - 3); end;",
                        List.of("1,4,a", "1,3,z", "1,4,b"))
                .set("Sum", "reject-threshold", "never-abort");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("aa4", "bab8");
    }

    @Test
    void keyChangeFindsTheGroups() {
        Trial trial = new Trial(folder)
                .under(2, 2)
                .add("Sum", "rollup", "key-method", "key-change-function", "transform", """
                        out :: key_change(before, now) = begin out :: now.k > before.k + 1; end;
                        out :: rollup(in) = begin out.text :: concatenation(in.tag); end;""")
                .input("in", FORMAT, List.of("1,0,a", "2,0,b", "3,0,c", "7,0,d"), "Sum.in")
                .output("out", "Sum.out", TEXT);
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("abc", "d");
    }

    @Test
    void emptyInputCanStillGiveARecord() {
        Trial trial = summarise("rollup", """
                        out :: rollup(in) = begin out.text :: in.tag; end;
                        out :: output_without_input() = begin out.text :: "nothing"; end;""", List.of()).set("Sum", "output-without-input", "at-shutdown");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("nothing");
        trial.write("in", "1,1,something\n").set("Sum", "sorted-input", false).succeed();
        assertThat(trial.lines("out")).containsExactly("something");
    }

    private Trial summarise(String type, String transform, List<String> rows) {
        return new Trial(folder)
                .add("Sum", type, "key", "{k}", "transform", transform)
                .input("in", FORMAT, rows, "Sum.in")
                .output("out", "Sum.out", TEXT);
    }

    private static List<Row> rows(Random random, boolean sorted) {
        int count = Trial.pick(random, List.of(0, 1, 50, 2500, 2500));
        int keys = Trial.pick(random, List.of(20, 900));
        List<Row> rows = new ArrayList<>();
        while (rows.size() < count) {
            // Some values are so large that their sums outgrow 64 bits.
            long digits = random.nextInt(5) == 0 ? random.nextLong() : random.nextInt(2000) - 1000;
            BigDecimal value = random.nextInt(30) == 0 ? null : BigDecimal.valueOf(digits, random.nextInt(3));
            rows.add(new Row(random.nextInt(keys), value, Long.toString(random.nextLong() >>> random.nextInt(64), 36)));
        }
        if (sorted) {
            rows.sort(Comparator.comparingInt(Row::key));
        }
        return rows;
    }

    private static Row last(List<Row> rows) {
        return rows.get(rows.size() - 1);
    }

    private static String suffix(List<Row> rows) {
        String tags = rows.stream().map(Row::tag).collect(joining());
        return tags.substring(Math.max(0, tags.length() - 30));
    }

    private static String sum(List<Row> rows) {
        return plain(rows.stream().map(Row::value).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
