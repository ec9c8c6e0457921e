package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Rig.Row;
import headwater.runtime.tracking.RunEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** Random parallel graphs that split and rejoin: none deadlocks, and each gives its model's records under any conditions. */
class RandomGraphsTest extends Seeded {
    private static final int STEPS = 10;
    private static final int MOST_ROWS = 6000;

    private final List<Tap> taps = new ArrayList<>();
    private Random random;
    private Trial trial;
    private int labels;

    /** A port, and the rows that leave it in some order. */
    private record Tap(String port, List<Row> rows) {}

    @RepeatedTest(60)
    void giveTheModelsRecords(RepetitionInfo repetition) {
        random = random(repetition);
        trial = new Trial(folder);
        List<Row> rows = Stream.generate(() -> new Row(random.nextInt(300), random.nextInt(50)))
                .limit(1500)
                .toList();
        trial.add("tap", "replicate").input("in", Rig.FORMAT, rows, "tap.in");
        taps.add(new Tap("tap.out", rows));
        while (taps.size() <= STEPS) {
            Tap made = step(Trial.pick(random, taps), Trial.pick(random, taps), 1 + random.nextInt(5));
            trial.format(made.port(), Rig.FORMAT);
            String tap = after(made.port(), "replicate");
            if (random.nextInt(8) == 0) {
                trial.phase(labelOf(tap), taps.size());
            }
            taps.add(new Tap(tap, made.rows()));
        }
        for (int index = 0; index < taps.size(); index++) {
            trial.output("out" + index, taps.get(index).port());
        }
        for (int attempt = 0; attempt < 2; attempt++) {
            trial.under(
                    1 + random.nextInt(4),
                    Trial.pick(random, List.of(40, 3000, 1 << 18)),
                    Trial.pick(random, List.of(1 << 20, 1 << 28)));
            RunEvent finish = trial.succeed();
            for (int index = 0; index < taps.size(); index++) {
                Tap tap = taps.get(index);
                assertThat(trial.lines("out" + index).stream().sorted().toList())
                        .as(tap.port())
                        .isEqualTo(
                                tap.rows().stream().map(Row::toString).sorted().toList());
                assertThat(finish.flows())
                        .filteredOn(flow -> flow.from().equals(tap.port()))
                        .isNotEmpty()
                        .allMatch(flow -> flow.records() == tap.rows().size());
            }
        }
    }

    private Tap step(Tap first, Tap second, int ways) {
        List<Row> rows = first.rows();
        boolean isSorted = random.nextBoolean();
        switch (random.nextInt(rows.size() + second.rows().size() > MOST_ROWS ? 6 : 8)) {
            case 0 -> {
                return new Tap(
                        after(anyhow(first, ways), "filter-by-expression", "select-expr", "(k + v) % 4"),
                        rows.stream()
                                .filter(row -> (row.k() + row.v()) % 4 != 0)
                                .toList());
            }
            case 1 -> {
                return new Tap(
                        after(
                                anyhow(first, ways),
                                "reformat",
                                "transform",
                                "out :: reformat(in) = begin out.k :: (in.k * 7 + in.v) % 500; out.v :: in.v % 50; end;"),
                        rows.stream()
                                .map(row -> new Row((row.k() * 7 + row.v()) % 500, row.v() % 50))
                                .toList());
            }
            case 2 -> {
                return totals(first, ways, isSorted);
            }
            case 3 -> {
                String merged = after(sorted(anyhow(first, ways), "{k; v}"), "merge", "key", "{k; v}");
                trial.layout(labelOf(merged), 1);
                return new Tap(
                        after(merged, "dedup-sorted", "key", "{k; v}"),
                        rows.stream().distinct().toList());
            }
            case 4 -> {
                Tap totals = totals(second, ways, isSorted);
                String left = byKey(first, ways);
                String out = add(
                        "join",
                        "key",
                        "{k}",
                        "sorted-input",
                        isSorted,
                        "max-core",
                        Trial.anyMaxCore(random),
                        "transform",
                        "out :: join(a, b) = begin out.k :: a.k; out.v :: (a.v + b.v) % 50; end;");
                trial.format(totals.port(), Rig.FORMAT)
                        .flow(isSorted ? sorted(left, "{k}") : left, labelOf(out) + ".in0")
                        .flow(totals.port(), labelOf(out) + ".in1");
                Map<Integer, Integer> sums = totals.rows().stream().collect(Collectors.toMap(Row::k, Row::v));
                return new Tap(
                        out,
                        rows.stream()
                                .filter(row -> sums.containsKey(row.k()))
                                .map(row -> new Row(row.k(), (row.v() + sums.get(row.k())) % 50))
                                .toList());
            }
            case 5 -> {
                String grouped = sorted(byKey(first, ways), "{k}");
                return new Tap(
                        after(
                                grouped,
                                "sort-within-groups",
                                "major-key",
                                "{k}",
                                "minor-key",
                                "{v}",
                                "max-core",
                                Trial.anyMaxCore(random)),
                        rows);
            }
            default -> {
                String out = add(Trial.pick(random, List.of("gather", "concatenate", "interleave")));
                trial.layout(labelOf(out), 1)
                        .flow(anyhow(first, ways), labelOf(out) + ".in")
                        .flow(second.port(), labelOf(out) + ".in");
                return new Tap(
                        out,
                        Stream.concat(rows.stream(), second.rows().stream()).toList());
            }
        }
    }

    private Tap totals(Tap tap, int ways, boolean isSorted) {
        String keyed = byKey(tap, ways);
        String out = after(
                isSorted ? sorted(keyed, "{k}") : keyed,
                "rollup",
                "key",
                "{k}",
                "sorted-input",
                isSorted,
                "max-core",
                Trial.anyMaxCore(random),
                "transform",
                "out :: rollup(in) = begin out.k :: in.k; out.v :: sum(in.v); end;");
        Map<Integer, Integer> sums = tap.rows().stream().collect(Collectors.toMap(Row::k, Row::v, Integer::sum));
        return new Tap(
                out,
                sums.entrySet().stream()
                        .map(sum -> new Row(sum.getKey(), sum.getValue()))
                        .toList());
    }

    private String anyhow(Tap tap, int ways) {
        return switch (random.nextInt(4)) {
            case 0 -> byKey(tap, ways);
            case 1 ->
                spread(
                        after(tap.port(), "partition-by-round-robin", "blocksize", Trial.pick(random, List.of(1, 400))),
                        ways);
            case 2 -> spread(after(tap.port(), "partition-by-expression", "function", "k / 100"), ways);
            default -> spread(after(tap.port(), "partition-with-load-balance"), ways);
        };
    }

    private String byKey(Tap tap, int ways) {
        return spread(after(tap.port(), "partition-by-key", "key", "{k}"), ways);
    }

    private String spread(String port, int ways) {
        String out = after(port, "gather");
        trial.layout(labelOf(out), ways);
        return out;
    }

    private String sorted(String port, String key) {
        return after(port, "sort", "key", key, "max-core", Trial.anyMaxCore(random));
    }

    private String after(String port, String type, Object... parameters) {
        String out = add(type, parameters);
        trial.flow(port, labelOf(out) + ".in");
        return out;
    }

    private String add(String type, Object... parameters) {
        String label = type + labels++;
        trial.add(label, type, parameters);
        return label + ".out";
    }

    private static String labelOf(String port) {
        return port.substring(0, port.indexOf('.'));
    }
}
