package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class SortWithinGroupsTest extends Seeded {
    private static final String FORMAT = "record decimal(\",\") k; decimal(\",\") v; string(\"\\n\") tag; end";

    private record Row(int k, int v, int tag) {
        @Override
        public String toString() {
            return k + "," + v + "," + tag;
        }
    }

    private Trial sorting(List<?> rows) {
        return new Trial(folder)
                .add("Sort", "sort-within-groups", "major-key", "{k}", "minor-key", "{v descending}")
                .input("in", FORMAT, rows, "Sort.in")
                .output("out", "Sort.out");
    }

    @RepeatedTest(24)
    void sortsAsAStableListSortDoes(RepetitionInfo repetition) {
        Random random = random(repetition);
        int groups = Trial.pick(random, List.of(1, 5, 3000));
        List<Row> rows = new ArrayList<>();
        for (int count = Trial.pick(random, List.of(0, 1, 900, 5000, 5000)); rows.size() < count; ) {
            rows.add(new Row(random.nextInt(groups), random.nextInt(40), rows.size()));
        }
        rows.sort(Comparator.comparing(Row::k));
        Trial trial = sorting(rows).underAnyConditions(random).set("Sort", "max-core", Trial.anyMaxCore(random));
        trial.succeed();
        rows.sort(Comparator.comparing(Row::k).thenComparing(row -> -row.v()));
        assertThat(trial.lines("out"))
                .isEqualTo(rows.stream().map(Row::toString).toList());
    }

    @Test
    void onlyALargeGroupSpills() {
        for (int size : List.of(3, 6000)) {
            Trial trial = sorting(IntStream.range(0, 18_000)
                            .mapToObj(n -> new Row(n / size, n, 0))
                            .toList())
                    .set("Sort", "max-core", "64k");
            assertThat(Trial.progressOf(trial.succeed(), "Sort").spilledBytes() > 0)
                    .isEqualTo(size > 3);
            assertThat(trial.lines("out")).hasSize(18_000).startsWith("0," + (size - 1) + ",0");
        }
    }

    @Test
    void disorderFailsUnlessItIsAllowed() {
        Trial trial = sorting(List.of("2,1,", "2,2,", "1,1,", "1,3,", "2,9,"));
        assertThat(trial.fail())
                .startsWith("Sort: record 3: the input is not sorted on {k}")
                .contains("allow-unsorted=true");
        trial.set("Sort", "allow-unsorted", true).succeed();
        assertThat(trial.lines("out")).containsExactly("2,2,", "2,1,", "1,3,", "1,1,", "2,9,");
    }
}
