package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class PartitionTest extends Seeded {
    private static final String FORMAT = "record decimal(\",\") k; decimal(\"\\n\") v; end";

    private record Row(int key, int value) {
        @Override
        public String toString() {
            return key + "," + value;
        }
    }

    private static List<Row> rows(Random random) {
        int keys = Trial.pick(random, List.of(1, 7, 1000));
        return IntStream.range(0, Trial.pick(random, List.of(0, 1, 2, 150, 2500)))
                .mapToObj(value -> new Row(random.nextInt(keys) - 3, value))
                .toList();
    }

    private static List<String> text(List<?> rows) {
        return rows.stream().map(Object::toString).toList();
    }

    /** Sends the rows through a partition component to that many files, named 0, 1 and so on. */
    private Trial dealt(List<Row> rows, int outputs, String type, Object... parameters) {
        Trial trial = new Trial(folder).add("Deal", type, parameters).input("in", FORMAT, rows, "Deal.in");
        for (int output = 0; output < outputs; output++) {
            trial.output("" + output, "Deal.out");
        }
        return trial;
    }

    @RepeatedTest(30)
    void dealsAsTheModelDoes(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<Row> rows = rows(random);
        record Method(String type, List<String> parameters, ToIntFunction<Row> model) {}
        Method method = List.of(
                        new Method("round-robin", List.of("blocksize", "7"), row -> row.value() / 7 % 3),
                        new Method("percentage", List.of("percentages", "0 35"), row -> row.value() % 100 < 35 ? 1 : 2),
                        new Method("expression", List.of("function", "k + 3"), row -> (row.key() + 3) % 3),
                        new Method(
                                "range",
                                List.of("key", "{k}", "splitters", "[vector -1, 2.5]"),
                                row -> row.key() <= -1 ? 0 : row.key() <= 2 ? 1 : 2),
                        new Method(
                                "range",
                                List.of(
                                        "key",
                                        "{k descending; v}",
                                        "splitters",
                                        "[vector [record k 2 v 50], [record k 0 v -1]]"),
                                row -> row.key() > 2 || (row.key() == 2 && row.value() <= 50)
                                        ? 0
                                        : row.key() > 0 ? 1 : 2))
                .get(repetition.getCurrentRepetition() % 5);
        Trial trial = dealt(
                        rows,
                        3,
                        "partition-by-" + method.type(),
                        method.parameters().toArray())
                .underAnyConditions(random);
        trial.succeed();
        for (int output = 0; output < 3; output++) {
            int wanted = output;
            assertThat(trial.lines("" + output))
                    .isEqualTo(text(rows.stream()
                            .filter(row -> method.model().applyAsInt(row) == wanted)
                            .toList()));
        }
    }

    @RepeatedTest(20)
    void interleaveUndoesRoundRobin(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<Row> rows = rows(random);
        int ways = 2 + random.nextInt(8);
        int block = Trial.pick(random, List.of(1, 3, 500));
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Deal", "partition-by-round-robin", "blocksize", block)
                .add("Pass", "replicate")
                .layout("Pass", ways)
                .add("All", "interleave", "blocksize", block)
                .input("in", FORMAT, rows, "Deal.in")
                .flow("Deal.out", "Pass.in")
                .flow("Pass.out", "All.in")
                .output("out", "All.out");
        RunEvent finish = trial.succeed();
        assertThat(trial.lines("out")).isEqualTo(text(rows));
        List<Long> shares = IntStream.range(0, ways)
                .mapToObj(way -> rows.stream()
                        .filter(row -> row.value() / block % ways == way)
                        .count())
                .toList();
        assertThat(finish.flows())
                .filteredOn(flow -> flow.to().equals("Pass.in") || flow.from().equals("Pass.out"))
                .extracting(FlowCount::partitions)
                .containsExactly(shares, shares);
    }

    @RepeatedTest(20)
    void splittersThenSortsThenConcatenateIsASort(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<Row> rows = rows(random);
        int ways = 1 + random.nextInt(8);
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Copy", "replicate")
                .add(
                        "Cuts",
                        "find-splitters",
                        "key",
                        "{k}",
                        "num-partitions",
                        ways,
                        "max-core",
                        Trial.anyMaxCore(random))
                .add("Both", "replicate")
                .add("Split", "partition-by-range", "key", "{k}")
                .add("Sort", "sort", "key", "{k}")
                .layout("Sort", ways)
                .add("All", "concatenate")
                .input("in", FORMAT, rows, "Copy.in")
                .flow("Copy.out", "Cuts.in")
                .flow("Copy.out", "Split.in")
                .flow("Cuts.out", "Both.in")
                .flow("Both.out", "Split.split")
                .output("cuts", "Both.out")
                .flow("Split.out", "Sort.in")
                .flow("Sort.out", "All.in")
                .output("out", "All.out");
        trial.succeed();
        List<Row> sorted =
                rows.stream().sorted(Comparator.comparingInt(Row::key)).toList();
        assertThat(trial.lines("out")).isEqualTo(text(sorted));
        assertThat(trial.lines("cuts"))
                .isEqualTo(text(IntStream.range(1, rows.isEmpty() ? 1 : ways)
                        .mapToObj(cut -> sorted.get((int) Math.ceil((double) cut * rows.size() / ways) - 1))
                        .toList()));
    }

    @RepeatedTest(20)
    void mergeGivesTiesToTheEarlierPartitionAndBearsEmptyOnes(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<Row> rows = rows(random);
        int ways = 1 + random.nextInt(9);
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Deal", "partition-by-round-robin")
                .add("Sort", "sort", "key", "{k descending}")
                .layout("Sort", ways)
                .add("All", "merge", "key", "{k descending}")
                .input("in", FORMAT, rows, "Deal.in")
                .flow("Deal.out", "Sort.in")
                .flow("Sort.out", "All.in")
                .output("out", "All.out");
        trial.succeed();
        assertThat(trial.lines("out"))
                .isEqualTo(text(rows.stream()
                        .sorted(Comparator.comparingInt((Row row) -> -row.key())
                                .thenComparingInt(row -> row.value() % ways))
                        .toList()));
    }

    @Test
    void mergeNamesTheFlowThatIsOutOfOrder() {
        Trial trial = new Trial(folder)
                .add("All", "merge", "key", "{k}")
                .input("a", FORMAT, List.of("1,0", "2,0"), "All.in")
                .input("b", FORMAT, List.of("1,0", "3,0", "2,7"), "All.in")
                .output("out", "All.out");
        assertThat(trial.fail()).contains("All: record 3", "not sorted", "flow 1", "v=7");
    }

    @RepeatedTest(10)
    void loadBalanceLosesNothing(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<Row> rows = rows(random);
        Trial trial = dealt(rows, 3, "partition-with-load-balance").underAnyConditions(random);
        trial.succeed();
        assertThat(Stream.of("0", "1", "2")
                        .flatMap(name -> trial.lines(name).stream())
                        .sorted())
                .isEqualTo(text(rows).stream().sorted().toList());
    }

    @Test
    void loadBalancePassesOverAnOutputThatIsNotRead() {
        List<Row> rows =
                IntStream.range(0, 5000).mapToObj(value -> new Row(0, value)).toList();
        RunEvent finish = new Trial(folder)
                .under(2, 100)
                .add("Deal", "partition-with-load-balance")
                .add("All", "concatenate")
                .input("in", FORMAT, rows, "Deal.in")
                .add("Idle", "replicate")
                .flow("Deal.out", "All.in")
                .flow("Deal.out", "Idle.in")
                .flow("Idle.out", "All.in")
                .output("out", "All.out")
                .succeed();
        assertThat(Trial.progressOf(finish, "Idle").recordsIn()).isBetween(1L, 500L);
    }

    private List<String> partitionsOf(String type, List<String> values) {
        String format = "record " + type + " k; end";
        Trial trial = new Trial(folder)
                .add("Cast", "reformat", "transform", "out :: reformat(in) = begin out.k :: (" + type + ")in.k; end;")
                .format("Cast.out", format)
                .add("Deal", "partition-by-key", "key", "{k}")
                .add("Number", "reformat", "transform", "out :: reformat(in) = begin out.p :: this_partition(); end;")
                .layout("Number", 61)
                .add("All", "gather")
                .flow("Cast.out", "Deal.in")
                .flow("Deal.out", "Number.in")
                .flow("Number.out", "All.in")
                .output("out", "All.out", "record decimal(\"\\n\") p; end")
                .input(
                        "in",
                        "record " + (type.contains("string") ? "string" : "decimal") + "(\"\\n\") k; end",
                        values,
                        "Cast.in");
        trial.succeed();
        return trial.lines("out").stream().sorted().toList();
    }

    /** Multifiles that were partitioned by one release are joined by the next, so these numbers must never change. */
    @Test
    void theHashDependsOnValuesAloneAndIsFixed() {
        for (String type : List.of("decimal(\"|\")", "integer(4)", "packed decimal(9.2)", "real(8)")) {
            assertThat(partitionsOf(type, List.of("0", "17", "-70000")))
                    .as(type)
                    .containsExactly("18", "4", "40");
        }
        for (String type : List.of("decimal(\"|\")", "decimal(9.3)", "real(8)")) {
            assertThat(partitionsOf(type, List.of("0.1", "-12.75"))).as(type).containsExactly("33", "34");
        }
        for (String type : List.of("string(\"|\")", "string(30)", "ebcdic string(24)", "string(integer(2))")) {
            assertThat(partitionsOf(type, List.of("a", "café", "a rather longer key")))
                    .as(type)
                    .containsExactly("20", "25", "57");
        }
    }

    @Test
    void consecutiveKeysAreSpreadEvenly() {
        List<Row> rows = IntStream.range(0, 8000)
                .mapToObj(value -> new Row(8 * value, 0))
                .toList();
        Trial trial = dealt(rows, 8, "partition-by-key", "key", "{k}");
        trial.succeed();
        assertThat(IntStream.range(0, 8).map(output -> trial.lines("" + output).size()))
                .allMatch(size -> size > 850 && size < 1150);
    }

    @Test
    void anExpressionThatIsNegativeRejects() {
        assertThat(dealt(List.of(new Row(1, 0), new Row(-2, 1)), 2, "partition-by-expression", "function", "k")
                        .fail())
                .contains("record 2", "gave -2");
    }

    @Test
    void wrongSplittersAndPercentagesAreRefused() {
        List<Row> rows = List.of(new Row(1, 0));
        assertThat(dealt(rows, 3, "partition-by-range", "key", "{k}", "splitters", "[vector 1]")
                        .fail())
                .contains("splitters is 1, and must be 2");
        assertThat(dealt(rows, 3, "partition-by-range", "key", "{k}", "splitters", "[vector 2, 1]")
                        .fail())
                .contains("splitters are not sorted");
        assertThat(dealt(rows, 2, "partition-by-range", "key", "{k}")
                        .check()
                        .problems()
                        .toString())
                .contains("split port");
        assertThat(dealt(rows, 2, "partition-by-percentage", "percentages", "60 50")
                        .check()
                        .problems()
                        .toString())
                .contains("add up to 110");
        assertThat(dealt(rows, 4, "partition-by-percentage", "percentages", "60")
                        .check()
                        .problems()
                        .toString())
                .contains("4 outputs and 1");
    }

    @Test
    void serialSplittersReachEveryPartitionOfARangeInTheLayoutOfItsInput() {
        Trial trial = new Trial(folder)
                .add("Deal", "partition-by-round-robin")
                .input("in", "record decimal(\"\\n\") k; end", List.of(4, 1, 6, 3, 2, 5), "Deal.in")
                .add("Copy", "replicate")
                .layout("Copy", 2)
                .add("Find", "find-splitters", "key", "k", "num-partitions", 3)
                .add("Range", "partition-by-range", "key", "k")
                .add("Sort", "sort", "key", "k")
                .layout("Sort", 3)
                .add("All", "concatenate")
                .flow("Deal.out", "Copy.in")
                .flow("Copy.out", "Find.in")
                .flow("Copy.out", "Range.in")
                .flow("Find.out", "Range.split")
                .flow("Range.out", "Sort.in")
                .flow("Sort.out", "All.in")
                .output("out", "All.out");
        assertThat(trial.check().components().get("Range").layout()).hasToString("2-way");
        for (int phase : List.of(0, 1)) {
            trial.phase("Range", phase).succeed();
            assertThat(trial.lines("out")).containsExactly("1", "2", "3", "4", "5", "6");
        }
    }

    @Test
    void aFailureNamesItsPartition() {
        Trial trial = new Trial(folder)
                .add("Deal", "partition-by-round-robin")
                .add("Test", "filter-by-expression", "select-expr", "1 / v > 0")
                .layout("Test", 2)
                .add("End", "trash")
                .input("in", FORMAT, List.of("1,1", "2,1", "3,1", "4,0"), "Deal.in")
                .flow("Deal.out", "Test.in")
                .flow("Test.out", "End.in");
        assertThat(trial.fail()).startsWith("Test: partition 1: record 2: ");
    }
}
