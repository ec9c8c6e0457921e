package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A Reformat with one output, which works on many records at a time. */
class ReformatBatchesTest {
    private static final String FORMAT =
            "record string(',') a, b, c, d; decimal(',') n; string(',') e, f, g; string('\\n') h; end";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void keepsEachRecordOrItsRejectInOrder(int seed, @TempDir Path folder) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>();
        List<String> made = new ArrayList<>();
        List<String> rejected = new ArrayList<>();
        int rejectOneIn = Trial.pick(random, List.of(2, 20, 300));
        for (int line = 0; line < 1500; line++) {
            String text = line + ",b,," + "d".repeat(random.nextInt(150));
            int divisor = random.nextInt(rejectOneIn) == 0 ? 0 : 1 + random.nextInt(9);
            lines.add(text + "," + divisor + "," + text);
            if (divisor == 0) {
                rejected.add(lines.get(line));
            } else if (divisor != 5) {
                made.add(text + "," + 100 % divisor + "," + text);
            }
        }
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Keep", "filter-by-expression", "select-expr", "n != 5")
                .add("Step", "reformat", "reject-threshold", "never-abort")
                .set("Step", "transform", "out :: reformat(in) = begin out.* :: in.*; out.n :: 100 % in.n; end;")
                .input("In", FORMAT, lines, "Keep.in")
                .flow("Keep.out", "Step.in")
                .output("Out", "Step.out", FORMAT)
                .output("Bad", "Step.reject");
        trial.succeed();
        assertThat(trial.lines("Out")).isEqualTo(made);
        assertThat(trial.lines("Bad")).isEqualTo(rejected);
    }
}
