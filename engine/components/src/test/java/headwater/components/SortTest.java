package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.RunEvent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class SortTest extends Seeded {
    private static final String FORMAT =
            "record string(\",\") k; decimal(\",\") v = NULL(\"\"); string(\"\\n\") tag; end";

    private record Row(String k, BigDecimal v, String tag) {
        @Override
        public String toString() {
            return k + "," + (v == null ? "" : v.toPlainString()) + "," + tag;
        }
    }

    @RepeatedTest(40)
    void sortsAsAStableListSortDoes(RepetitionInfo repetition) {
        Random random = random(repetition);
        String stem = Trial.pick(random, List.of("", "a long beginning that every key shares"));
        int keys = Trial.pick(random, List.of(1, 3, 100_000));
        List<Row> rows = new ArrayList<>();
        for (int count = Trial.pick(random, List.of(0, 1, 40, 4000)); rows.size() < count; ) {
            BigDecimal value =
                    random.nextInt(9) == 0 ? null : BigDecimal.valueOf(random.nextInt(99) - 50, random.nextInt(2));
            rows.add(new Row(stem + random.nextInt(keys), value, rows.size() + "x".repeat(random.nextInt(400))));
        }
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Sort", "sort", "key", "{k; v descending}", "max-core", Trial.anyMaxCore(random))
                .input("in", FORMAT, rows, "Sort.in")
                .output("out", "Sort.out");
        trial.succeed();
        rows.sort(Comparator.comparing(Row::k)
                .thenComparing(Comparator.comparing(Row::v, Comparator.nullsFirst(BigDecimal::compareTo))
                        .reversed()));
        assertThat(trial.lines("out"))
                .isEqualTo(rows.stream().map(Row::toString).toList());
    }

    @Test
    void splitsEqualKeysAcrossCoresInTheirOrder() {
        List<String> rows = IntStream.range(0, 200_000)
                .mapToObj(index -> "same," + index % 2 + "," + index)
                .toList();
        Trial trial = new Trial(folder)
                .add("Sort", "sort", "key", "{k}")
                .input("in", FORMAT, rows, "Sort.in")
                .output("out", "Sort.out");
        RunEvent finish = trial.succeed();
        assertThat(trial.lines("out")).isEqualTo(rows);
        assertThat(Trial.progressOf(finish, "Sort").spilledBytes()).isZero();
    }

    @Test
    void spillsPastMaxCoreAndLeavesNoFiles() {
        Trial trial = new Trial(folder)
                .add("Sort", "sort", "key", "{v}", "max-core", "16k")
                .input(
                        "in",
                        FORMAT,
                        IntStream.range(0, 9000).mapToObj(n -> "k," + -n + ",").toList(),
                        "Sort.in")
                .output("out", "Sort.out");
        assertThat(Trial.progressOf(trial.succeed(), "Sort").spilledBytes()).isPositive();
        assertThat(trial.lines("out")).startsWith("k,-8999,").endsWith("k,0,");
        assertThat(trial.file(".gde/work")).isEmptyDirectory();
    }

    @Test
    void anInvalidKeyFailsTheJob() {
        String failure = new Trial(folder)
                .add("Sort", "sort", "key", "{v}")
                .input("in", FORMAT, List.of("a,1,", "b,1x,"), "Sort.in")
                .output("out", "Sort.out")
                .fail();
        assertThat(failure).startsWith("Sort: record 2: key field v:").contains("1x", "k=\"b\"");
    }
}
