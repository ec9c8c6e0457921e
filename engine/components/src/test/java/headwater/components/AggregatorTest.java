package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rollup's nested and incremental aggregates, and its input defaults. */
class AggregatorTest {
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") n = NULL(\"\"); end";
    private static final String LINE = "string(\"\\n\")";
    private static final String EVERY_AGGREGATE = """
            out :: rollup(in) = begin
              out :: string_representation([record k in.k n in.n a sum(in.n, in.n > 0) b count(in.n) c min(in.n) d max(in.k + in.n)
                e avg(in.n) f first(in.n) g last(in.n) h product(in.n) i stdev(in.n) j accumulation(in.n)
                l concatenation(in.k) m previous(in.n) o sum(in.n * 1000000000000000000000)]);
            end;""";
    private static final String EXPANDED = """
            type temporary_type = record string("") all; end;
            temp :: initialize(in) = begin temp.all :: in.k; end;
            temp :: rollup(temp, in) = begin temp.all :: temp.all + first_defined(in.n, 0); end;
            out :: finalize(temp, in) = begin out :: temp.all; end;""";

    @TempDir
    Path folder;

    private Trial trial(String transform, List<?> lines) {
        return new Trial(folder)
                .add("Step", "rollup", "key", "{k}", "transform", transform)
                .input("In", PAIR, lines, "Step.in")
                .output("Out", "Step.out", LINE);
    }

    private static String giving(String value) {
        return "out :: rollup(in) = begin out :: " + value + "; end;";
    }

    private static List<String> output(Trial trial) {
        trial.succeed();
        return trial.lines("Out");
    }

    private static List<String> records(Random random, int count, int keys) {
        List<String> lines = new ArrayList<>();
        while (lines.size() < count) {
            lines.add("k" + random.nextInt(keys) + "," + (random.nextInt(9) == 0 ? "" : random.nextInt(2000) - 500));
        }
        return lines;
    }

    @Test
    void nestedAggregatesMakeOneRecordOfAllGroupsUnderAnyConditions() {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            List<String> lines = records(random, 3000, 700);
            Map<String, Long> sizes = lines.stream()
                    .collect(Collectors.groupingBy(line -> line.split(",", -1)[0], Collectors.counting()));
            long large = sizes.values().stream().filter(size -> size > 4).count();
            Trial trial = trial(
                            giving(
                                    "printf('%s %s %s %s', max(count(1)), sum(2 * count(1)), count(1, count(1) > 4), in.k)"),
                            lines)
                    .set("Step", "max-core", Trial.anyMaxCore(random));
            assertThat(output(trial.underAnyConditions(random)))
                    .containsExactly(Collections.max(sizes.values()) + " 6000 " + large + " "
                            + lines.get(2999).split(",", -1)[0]);
        }
    }

    @Test
    void anOuterAggregateSeesItsGroupsLastRecordAndTheFunctionsVariables() {
        String transform = "out :: rollup(in) = begin let d = 2 * in.n; out :: concatenation(in.k + d + sum(d)); end;";
        assertThat(output(trial(transform, List.of("a,1", "b,5", "a,2")))).containsExactly("a46b1010");
        assertThat(output(trial(transform, List.of()))).isEmpty();
    }

    @Test
    void nestedAndPlainAggregatesDoNotMix() {
        for (String mixed : List.of("max(count(1)) + sum(in.n)", "sum(in.n) + max(count(1))")) {
            assertThat(trial(giving(mixed), List.of()).check().problems().get(0).message())
                    .contains("cannot mix");
        }
        assertThat(trial(giving("max(max(count(1)))"), List.of())
                        .check()
                        .problems()
                        .get(0)
                        .message())
                .contains("at most one other");
    }

    @Test
    void incrementalRunsEqualOneRunOverAllTheirInput() {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            String transform =
                    List.of(EVERY_AGGREGATE, EXPANDED, giving("max(sum(in.n))")).get(seed % 3);
            List<String> all = new ArrayList<>();
            for (int count : List.of(0, 200, 0, 30, 400)) {
                List<String> lines = records(random, count, 60);
                all.addAll(lines);
                List<String> expected = output(trial(transform, all).set("Step", "sorted-input", false));
                Trial trial = trial(transform, lines)
                        .set("Step", "incremental-cache", "cache" + seed, "max-core", Trial.anyMaxCore(random));
                assertThat(output(trial.underAnyConditions(random))).containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    private Trial incremental(String transform, String... lines) {
        return trial(transform, List.of(lines)).set("Step", "incremental-cache", "cache");
    }

    @Test
    void aCacheChangesOnlyWithSuccessAndServesOneDefinition() {
        String total = giving("in.k + sum(in.n)");
        incremental(total, "a,1").succeed();
        assertThat(incremental(total, "a,1", "b,x").fail()).contains("record 2");
        assertThat(incremental(giving("in.k + max(in.n)"), "a,1").fail()).contains("another key, transform");
        assertThat(incremental(total, "a,1").set("Step", "key", "{n}").fail()).contains("another key");
        assertThat(output(incremental("// totals\n" + total, "a,2"))).containsExactly("a3");
    }

    @Test
    void aDamagedCacheIsRefused() throws IOException {
        String total = giving("in.k + sum(in.n)");
        incremental(total, "a,1", "b,2").succeed();
        byte[] whole = Files.readAllBytes(folder.resolve("cache"));
        for (int at = 0; at < whole.length; at += 7) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x40;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at))) {
                assertThat(incremental(total).write("cache", damaged).fail())
                        .containsAnyOf("is damaged", "not an incremental cache", "written for another");
            }
        }
    }

    @Test
    void inputDefaultsApplyInEveryMode() {
        for (Object[] mode :
                new Object[][] {{"sorted-input", true}, {"sorted-input", false}, {"incremental-cache", "c"}}) {
            Trial trial = trial(giving("in.k + sum(in.n)"), List.of("a,", "a,1", "b,"))
                    .set("Step", mode)
                    .set("Step", "input-defaults", "n = 10");
            assertThat(output(trial)).containsExactly("a11", "b10");
        }
        Trial skipping = trial(giving("in.k + count(1)"), List.of("a,", "a,1", "b,"));
        assertThat(output(skipping.set("Step", "input-defaults", "n = ERROR('none')")))
                .containsExactly("a1");
        assertThat(skipping.set("Step", "input-defaults", "n = ABORT('none')").fail())
                .contains("record 1", "none");
    }
}
