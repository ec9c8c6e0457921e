package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.job.Job;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What the runtime promises of any graph: order, exact counts, no deadlock, and a prompt stop. */
class SchedulingTest extends Seeded {
    private static final String NUMBER = "record decimal(\"\\n\") n; end";

    /** A replicate that later components can draw from, and the numbers that pass through it. */
    private record Tap(String port, List<Integer> numbers) {}

    @RepeatedTest(80)
    void anyNetworkOfSplitsAndRejoinsGivesTheModelsResult(RepetitionInfo repetition) {
        Random random = random(repetition);
        Trial trial = new Trial(folder).underAnyConditions(random).add("tap0", "replicate");
        List<Integer> numbers = random.ints(1500, 0, 3000).boxed().toList();
        trial.input("in", NUMBER, numbers, "tap0.in");
        List<Tap> taps = new ArrayList<>(List.of(new Tap("tap0.out", numbers)));
        while (taps.size() < 9) {
            String step = "step" + taps.size();
            String tap = "tap" + taps.size();
            List<Integer> result = addStep(trial, step, Trial.pick(random, taps), Trial.pick(random, taps), random);
            trial.format(step + ".out", NUMBER).add(tap, "replicate").flow(step + ".out", tap + ".in");
            taps.add(new Tap(tap + ".out", result));
        }
        for (Tap tap : taps) {
            trial.output("out-" + tap.port(), tap.port());
        }
        RunEvent finish = trial.succeed();
        for (Tap tap : taps) {
            String file = "out-" + tap.port();
            assertThat(trial.lines(file).stream().map(Integer::valueOf).toList())
                    .isEqualTo(tap.numbers());
            assertThat(finish.flows())
                    .filteredOn(flow -> flow.from().equals(tap.port()))
                    .allMatch(flow -> flow.records() == tap.numbers().size()
                            && flow.bytes() == trial.text(file).length());
        }
    }

    private static List<Integer> addStep(Trial trial, String step, Tap first, Tap second, Random random) {
        List<Integer> numbers = first.numbers();
        switch (random.nextInt(6)) {
            case 0 -> {
                trial.add(step, "filter-by-expression", "select-expr", "n % 3").flow(first.port(), step + ".in");
                return numbers.stream().filter(n -> n % 3 != 0).toList();
            }
            case 1 -> {
                trial.add(
                                step,
                                "reformat",
                                "transform",
                                "out :: reformat(in) = begin out.n :: in.n + next_in_sequence(); end;")
                        .flow(first.port(), step + ".in");
                return IntStream.range(0, numbers.size())
                        .mapToObj(index -> numbers.get(index) + index + 1)
                        .toList();
            }
            case 2 -> {
                trial.add(step, "sort", "key", "n", "max-core", Trial.anyMaxCore(random))
                        .flow(first.port(), step + ".in");
                return numbers.stream().sorted().toList();
            }
            case 3 -> {
                trial.add(step, "join", "key", "n", "sorted-input", false, "dedup1", true, "maintain-order", true)
                        .set(step, "transform", "out :: join(a, b) = begin out.n :: b.n; end;")
                        .set(step, "max-core", Trial.anyMaxCore(random))
                        .flow(first.port(), step + ".in0")
                        .flow(second.port(), step + ".in1");
                return numbers.stream().filter(second.numbers()::contains).toList();
            }
            default -> {
                int block = Trial.pick(random, List.of(1, 7, 1000));
                trial.add(step, "interleave", "blocksize", block)
                        .flow(first.port(), step + ".in")
                        .flow(second.port(), step + ".in");
                List<Integer> mixed = new ArrayList<>();
                for (int from = 0;
                        mixed.size() < numbers.size() + second.numbers().size();
                        from += block) {
                    for (List<Integer> flow : List.of(numbers, second.numbers())) {
                        mixed.addAll(flow.subList(Math.min(from, flow.size()), Math.min(from + block, flow.size())));
                    }
                }
                return mixed;
            }
        }
    }

    @RepeatedTest(20)
    void theFirstFailureIsTheSameUnderAnyConditions(RepetitionInfo repetition) {
        // Two in three pass the filter; of those, multiples of 100 fail. 3 + 0.004 * 400 allows 4, and 3 + 0.004 * 467
        // too.
        String failure = new Trial(folder)
                .underAnyConditions(random(repetition))
                .add("Keep", "filter-by-expression", "select-expr", "n % 3")
                .add("Divide", "reformat", "reject-threshold", "use-limit-ramp", "limit", 3, "ramp", "0.004")
                .set("Divide", "transform", "out :: reformat(in) = begin out.n :: 1 / (in.n % 100); end;")
                .input("in", NUMBER, IntStream.rangeClosed(1, 5000).boxed().toList(), "Keep.in")
                .flow("Keep.out", "Divide.in")
                .output("out", "Divide.out", NUMBER)
                .fail();
        assertThat(failure).startsWith("Divide: record 467: out.n").contains("n=700", "reject 5 in 467 records");
    }

    @Test
    void oneBatchMayGiveAnyNumberOfRecords() {
        List<Integer> numbers = IntStream.range(0, 400).boxed().toList();
        Trial trial = new Trial(folder)
                .under(3, 200)
                .add("Pair", "join", "key", "{}", "sorted-input", false)
                .set("Pair", "transform", "out :: join(a, b) = begin out.n :: 400 * a.n + b.n; end;")
                .input("left", NUMBER, numbers, "Pair.in0")
                .input("right", NUMBER, numbers, "Pair.in1")
                .output("out", "Pair.out", NUMBER);
        trial.succeed();
        assertThat(trial.lines("out"))
                .isEqualTo(
                        IntStream.range(0, 160_000).mapToObj(Integer::toString).toList());
    }

    @Test
    void cancellingStopsAnEndlessLoop() throws IOException {
        Trial trial = new Trial(folder)
                .add(
                        "Spin",
                        "reformat",
                        "transform",
                        "out :: reformat(in) = begin while (in.n) begin end out.n :: 1; end;")
                .input("in", NUMBER, List.of(1), "Spin.in")
                .output("out", "Spin.out", NUMBER);
        Job job = trial.job();
        assertThat(job.run(progress -> job.cancel()).status()).isEqualTo(RunEvent.Status.CANCELLED);
        assertThat(trial.userFiles()).containsExactly("in");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aStalledRunSaysWhatItWaitsFor() throws Exception {
        Trial trial = new Trial(folder)
                .under(1, 1000)
                .add("Order", "sort", "key", "n")
                .reader("pipe", NUMBER, "Order.in")
                .output("out", "Order.out");
        assertThat(new ProcessBuilder("mkfifo", trial.file("pipe").toString())
                        .start()
                        .waitFor())
                .isZero();
        Job job = trial.job();
        try (RandomAccessFile writer = new RandomAccessFile(trial.file("pipe").toFile(), "rw")) {
            writer.write("1\n".getBytes(UTF_8));
            RunEvent finish = job.run(progress -> {
                ComponentProgress order = Trial.progressOf(progress, "Order");
                if (order.recordsIn() == 1
                        && "records from pipe.read".equals(order.waitsFor())
                        && "data from pipe"
                                .equals(Trial.progressOf(progress, "pipe").waitsFor())) {
                    job.cancel();
                }
            });
            assertThat(finish.status()).isEqualTo(RunEvent.Status.CANCELLED);
            assertThat(finish.flows()).extracting(FlowCount::records).containsExactly(1L, 0L);
        }
    }

    @Test
    void gatherKeepsEachFlowsOrder() {
        Trial trial = new Trial(folder)
                .under(3, 100)
                .add("All", "gather")
                .input("low", NUMBER, IntStream.range(0, 999).boxed().toList(), "All.in")
                .input("high", NUMBER, IntStream.range(1000, 1999).boxed().toList(), "All.in")
                .output("out", "All.out");
        trial.succeed();
        List<Integer> numbers =
                trial.lines("out").stream().map(Integer::valueOf).toList();
        assertThat(numbers.stream().filter(n -> n < 1000)).hasSize(999).isSorted();
        assertThat(numbers.stream().filter(n -> n >= 1000)).hasSize(999).isSorted();
    }

    @Test
    void reformatSendsARecordToTheOutputsThatItsIndexesName() {
        Trial trial = new Trial(folder)
                .add("Route", "reformat", "count", 2, "reject-threshold", "never-abort")
                .set(
                        "Route",
                        "output-indexes",
                        "out :: output_indexes(in) = begin out :: for (let int i = 0, i < in.n) : i; end;")
                .set("Route", "transform1", "out :: reformat(in) = begin out.n :: -in.n; end;")
                .input("in", NUMBER, List.of(0, 1, 2, 3), "Route.in")
                .output("first", "Route.out0", NUMBER)
                .output("second", "Route.out1", NUMBER)
                .output("rejects", "Route.reject0");
        trial.succeed();
        assertThat(trial.lines("first")).containsExactly("1", "2");
        assertThat(trial.lines("second")).containsExactly("-2");
        assertThat(trial.lines("rejects")).containsExactly("3");
    }
}
