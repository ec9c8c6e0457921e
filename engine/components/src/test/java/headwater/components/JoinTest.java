package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class JoinTest extends Seeded {
    private static final String FORMAT =
            "record decimal(\",\") k = NULL(\"\"); string(\",\") padding; decimal(\"\\n\") id; end";
    private static final int NULL = -1;
    private static final String PAIR = "out :: join(a, b) = begin out.left :: a.id; out.right :: 12 / b.id; end;";
    private static final String PAIR_FORMAT = "record decimal(\",\") left; decimal(\"\\n\") right; end";

    private record Row(int key, int id) {
        @Override
        public String toString() {
            return (key == NULL ? "" : key) + ",some padding," + id;
        }
    }

    private record Side(List<Row> rows, boolean required, boolean dedup, boolean selects) {}

    /** What the join should give, worked out a key at a time. */
    private static final class Model {
        final List<List<Integer>> out = new ArrayList<>();
        final List<List<String>> unused = new ArrayList<>();

        Model(List<Side> sides, boolean sqlNulls) {
            Map<Integer, List<List<Row>>> groups = new TreeMap<>();
            for (int input = 0; input < sides.size(); input++) {
                unused.add(new ArrayList<>());
                for (Row row : sides.get(input).rows()) {
                    if (!sides.get(input).selects() || row.id() % 3 != 0) {
                        int key = row.key() == NULL && sqlNulls ? input - 10 : row.key();
                        groups.computeIfAbsent(
                                        key,
                                        absent -> sides.stream()
                                                .<List<Row>>map(side -> new ArrayList<>())
                                                .toList())
                                .get(input)
                                .add(row);
                    }
                }
            }
            groups.values().forEach(group -> join(sides, group));
        }

        private void join(List<Side> sides, List<List<Row>> group) {
            boolean joins = IntStream.range(0, sides.size())
                    .noneMatch(input ->
                            sides.get(input).required() && group.get(input).isEmpty());
            List<List<Integer>> product = List.of(List.of());
            for (int input = 0; input < sides.size(); input++) {
                List<Row> rows = group.get(input);
                int used = joins ? Math.min(rows.size(), sides.get(input).dedup() ? 1 : rows.size()) : 0;
                for (Row row : rows.subList(used, rows.size())) {
                    unused.get(input).add(row.toString());
                }
                product = extend(product, used == 0 ? List.of(new Row(NULL, 0)) : rows.subList(0, used));
            }
            if (joins) {
                out.addAll(product);
            }
        }

        private static List<List<Integer>> extend(List<List<Integer>> product, List<Row> rows) {
            List<List<Integer>> longer = new ArrayList<>();
            for (List<Integer> ids : product) {
                for (Row row : rows) {
                    longer.add(new ArrayList<>(ids));
                    longer.get(longer.size() - 1).add(row.id());
                }
            }
            return longer;
        }

        List<String> lines() {
            return out.stream()
                    .map(ids -> ids.toString().replaceAll("[\\[\\]]", ""))
                    .toList();
        }
    }

    @RepeatedTest(120)
    void joinsAsTheModelDoes(RepetitionInfo repetition) {
        Random random = random(repetition);
        int count = 2 + random.nextInt(2);
        boolean sorted = random.nextInt(3) == 0;
        boolean sqlNulls = random.nextBoolean();
        boolean maintainOrder = random.nextBoolean();
        int driving = random.nextInt(count);
        String arguments = count == 2 ? "a, b" : "a, b, c";
        String rule = arguments
                .replaceAll("\\w", "(string(\"\"))first_defined($0.id, 0)")
                .replace("), (", ") + \", \" + (");
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Join", "join", "count", count, "key", "{k}", "join-type", "explicit", "sorted-input", sorted)
                .set("Join", "transform", "out :: join(" + arguments + ") = begin out.ids :: " + rule + "; end;")
                .set("Join", "sql-null-comparisons", sqlNulls, "max-core", Trial.anyMaxCore(random))
                .output("out", "Join.out", "record string(\"\\n\") ids; end");
        if (!sorted) {
            trial.set("Join", "driving", driving, "maintain-order", maintainOrder);
        }
        List<Side> sides = new ArrayList<>();
        List<Integer> watched = new ArrayList<>();
        for (int input = 0; input < count; input++) {
            Side side = new Side(
                    rows(random, sorted), random.nextBoolean(), random.nextInt(4) == 0, random.nextInt(4) == 0);
            sides.add(side);
            trial.input("in" + input, FORMAT, side.rows(), "Join.in" + input)
                    .set("Join", "record-match-required" + input, side.required(), "dedup" + input, side.dedup());
            if (side.selects()) {
                trial.set("Join", "select" + input, "id % 3 != 0");
            }
            if (random.nextBoolean()) {
                watched.add(input);
                trial.output("unused" + input, "Join.unused" + input);
            }
        }
        trial.succeed();

        Model model = new Model(sides, sqlNulls);
        if (sorted) {
            assertThat(trial.lines("out")).isEqualTo(model.lines());
        } else {
            assertThat(trial.lines("out").stream().sorted().toList())
                    .isEqualTo(model.lines().stream().sorted().toList());
        }
        if (!sorted && maintainOrder) {
            assertThat(trial.lines("out").stream()
                            .map(line -> Integer.parseInt(line.split(", ", -1)[driving]))
                            .map(id -> id == 0 ? Integer.MAX_VALUE : id))
                    .isSorted();
        }
        for (int input : watched) {
            assertThat(trial.lines("unused" + input).stream().sorted().toList())
                    .isEqualTo(model.unused.get(input).stream().sorted().toList());
        }
    }

    @Test
    void aGroupLargerThanMaxCoreSpills() {
        List<Row> many =
                IntStream.rangeClosed(1, 3000).mapToObj(id -> new Row(7, id)).toList();
        Trial trial = new Trial(folder)
                .add("Join", "join", "key", "{k}", "max-core", "1k")
                .set("Join", "transform", PAIR.replace("12 / ", ""))
                .input("left", FORMAT, many.subList(0, 2), "Join.in0")
                .input("right", FORMAT, many, "Join.in1")
                .output("out", "Join.out", PAIR_FORMAT);
        assertThat(Trial.progressOf(trial.succeed(), "Join").spilledBytes()).isPositive();
        assertThat(trial.lines("out"))
                .isEqualTo(IntStream.range(0, 6000)
                        .mapToObj(index -> (1 + index / 3000) + "," + (1 + index % 3000))
                        .toList());
    }

    @Test
    void disorderNamesTheRecordAndItsInput() {
        String failure = pairs(List.of("1,,1", "3,,2", "2,,3"), List.of("1,,1", "2,,2", "3,,3"))
                .fail();
        assertThat(failure).startsWith("Join: record 3 of in0:").contains("not sorted", "sorted-input=false");
    }

    @Test
    void aFailedCallRejectsEachOfItsRecords() {
        Trial trial = pairs(List.of("1,a,1", "2,b,2"), List.of("1,c,0", "2,d,4"))
                .set("Join", "sorted-input", false, "reject-threshold", "never-abort")
                .output("reject0", "Join.reject0")
                .output("reject1", "Join.reject1")
                .output("error1", "Join.error1");
        assertThat(Trial.progressOf(trial.succeed(), "Join").rejects()).isEqualTo(1);
        assertThat(trial.lines("out")).containsExactly("2,3");
        assertThat(trial.lines("reject0")).containsExactly("1,a,1");
        assertThat(trial.lines("reject1")).containsExactly("1,c,0");
        assertThat(trial.lines("error1")).singleElement().asString().contains("record 1 of in1", "out.right");
    }

    @Test
    void aFailureShowsTheFieldsThatWereHeld() {
        String failure = pairs(List.of("5,a,1"), List.of("4,b,1", "5,c,0"))
                .set("Join", "sorted-input", false)
                .fail();
        assertThat(failure).contains("record 1 of in0: k=5, padding=\"a\", id=1", "record 2 of in1: k=5, id=0, ...");
    }

    private Trial pairs(List<String> left, List<String> right) {
        return new Trial(folder)
                .add("Join", "join", "key", "{k}", "transform", PAIR)
                .input("left", FORMAT, left, "Join.in0")
                .input("right", FORMAT, right, "Join.in1")
                .output("out", "Join.out", PAIR_FORMAT);
    }

    private static List<Row> rows(Random random, boolean sorted) {
        List<Row> rows = new ArrayList<>();
        for (int count = Trial.pick(random, List.of(0, 1, 30, 900, 900)); rows.size() < count; ) {
            rows.add(new Row(random.nextInt(1 + count / 2) - 1, rows.size() + 1));
        }
        if (sorted) {
            rows.sort(Comparator.comparingInt(Row::key));
        }
        return rows;
    }
}
