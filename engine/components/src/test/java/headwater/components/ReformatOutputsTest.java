package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Reformat with several outputs. */
class ReformatOutputsTest {
    private static final String NUMBER = "record decimal(\"\\n\") n = NULL(\"-\"); end";

    @TempDir
    Path folder;

    private Trial trial(Object... lines) {
        Trial trial = new Trial(folder)
                .add("Step", "reformat", "count", 2, "reject-threshold", "never-abort")
                .set("Step", "transform0", "out :: reformat(in) = begin out.n :: 6 / in.n; end;")
                .input("In", NUMBER, List.of(lines), "Step.in");
        for (int output = 0; output < 2; output++) {
            trial.output("Out" + output, "Step.out" + output, NUMBER).output("Bad" + output, "Step.reject" + output);
        }
        return trial;
    }

    private static String results(Trial trial) {
        trial.succeed();
        return Stream.of("Out0", "Bad0", "Out1", "Bad1")
                .map(trial::lines)
                .toList()
                .toString();
    }

    @Test
    void aFailureOnOneOutputLeavesTheOthers() {
        assertThat(results(trial(2, 0))).isEqualTo("[[3], [0], [2, 0], []]");
    }

    @Test
    void anIndexThatNamesNoOutputIsRejectedOnTheFirst() {
        Trial trial = trial(1, 2, 3, 0, "-", "x")
                .set("Step", "output-index", "out :: output_index(in) = begin out :: in.n - 1; end;");
        assertThat(results(trial)).isEqualTo("[[6], [3, 0, -, x], [2], []]");
    }

    @Test
    void indexesMayNameNoneOrSeveralAndARecordIsRejectedWhole() {
        Trial trial = trial(0, 1, 2, 3)
                .set(
                        "Step",
                        "output-indexes",
                        "out :: output_indexes(in) = begin out :: for (let int i = 0, i < in.n) : i; end;");
        assertThat(results(trial)).isEqualTo("[[6, 3], [3], [2], []]");
        trial.set("Step", "output-index", "out :: output_index(in) = begin out :: 0; end;");
        assertThat(trial.check().problems().get(0).message()).contains("not both");
    }

    @Test
    void eachOutputHasTheHooksOfItsOwnTransform() {
        Trial trial = trial(2, 0).set("Step", "transform1", """
                out :: reformat(in) = begin out.n :: 6 / (in.n - 2); end;
                out :: output_for_error(info, in) = begin out.n :: 100 + info.port_index; end;""");
        assertThat(results(trial)).isEqualTo("[[3], [0], [101, -3], []]");
    }
}
