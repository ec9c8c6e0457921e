package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.ComponentProgress;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bad record never vanishes, and its message says which it was. */
class BadRecordsTest {
    @TempDir
    Path folder;

    @Test
    void everyRecordIsWrittenOrCountedAsRejected() {
        Trial trial = reformatting("decimal(\"\\n\") a;", "in.a + 0", List.of(1, "x", 3))
                .write("out", "old\n");
        assertThat(trial.fail()).startsWith("Step: record 2:");
        assertThat(trial.text("out")).isEqualTo("old\n");
        ComponentProgress step = Trial.progressOf(
                trial.set("Step", "reject-threshold", "never-abort").succeed(), "Step");
        assertThat(List.of(step.recordsIn(), step.recordsOut(), step.rejects())).containsExactly(3L, 2L, 1L);
        assertThat(trial.lines("out")).containsExactly("1", "3");
    }

    @Test
    void aFailureNamesTheComponentRuleRecordAndValues() {
        Trial trial = reformatting("decimal(\",\") a; decimal(\"\\n\") b;", "in.a / in.b", List.of("a,b", "6,3", "1,0"))
                .set("in", "skip-lines", 1);
        assertThat(trial.fail())
                .startsWith("Step: record 2: out.q: division of 1 by zero")
                .endsWith("a=1, b=0");
    }

    private Trial reformatting(String fields, String rule, List<?> lines) {
        return new Trial(folder)
                .add("Step", "reformat", "transform", "out :: reformat(in) = begin out.q :: " + rule + "; end;")
                .input("in", "record " + fields + " end", lines, "Step.in")
                .output("out", "Step.out", "record decimal(\"\\n\") q; end");
    }
}
