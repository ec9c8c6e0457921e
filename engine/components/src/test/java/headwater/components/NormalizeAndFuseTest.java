package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.job.Job;
import headwater.runtime.tracking.RunEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class NormalizeAndFuseTest extends Seeded {
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") v = NULL(\"\"); end";

    private Trial normalizing(String transform, String... lines) {
        return new Trial(folder)
                .add("Step", "normalize", "transform", transform, "reject-threshold", "never-abort")
                .input("in", PAIR, List.of(lines), "Step.in")
                .output("out", "Step.out", PAIR)
                .output("bad", "Step.reject");
    }

    @RepeatedTest(3)
    void lengthSaysHowManyAndNullRejects(RepetitionInfo repetition) {
        Trial trial = normalizing("""
                        out :: input_select(in) = begin out :: in.k != "skip"; end;
                        out :: length(in) = begin out :: in.v; end;
                        out :: normalize(in, index) = begin out.k :: in.k; out.v :: 6 / (3 - index); end;
                        out :: output_select(out) = begin out :: out.v != 3; end;""", "a,3", "b,0", "c,-1", "d,", "skip,2", "e,9", "f,1")
                .underAnyConditions(random(repetition));
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a,2", "a,6", "e,2", "e,6", "f,2");
        assertThat(trial.lines("bad")).containsExactly("d,", "e,9");
    }

    @Test
    void finishedIsAskedBeforeEachRecordWithTheTemporaryOne() {
        Trial trial = normalizing("""
                type temporary_type = record decimal("") n; end;
                temp :: initialize(in) = begin temp.n :: in.v; end;
                out :: finished(temp, in, index) = begin out :: temp.n > 7; end;
                temp :: normalize(temp, in, index) = begin temp.n :: temp.n * 2 + index; end;
                out :: finalize(temp, in) = begin out.k :: in.k; out.v :: temp.n; end;""", "a,1", "b,8", "c,4");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a,2", "a,5", "a,12", "c,8");
    }

    @Test
    void aNormalizeThatNeverFinishesCanBeCancelled() {
        Job job = normalizing("""
                        out :: finished(in, index) = begin out :: 0; end;
                        out :: normalize(in, index) = begin out :: in; end;
                        out :: output_select(out) = begin out :: 0; end;""", "a,1").job();
        assertThat(job.run(progress -> job.cancel()).status()).isEqualTo(RunEvent.Status.CANCELLED);
    }

    @Test
    void normalizeNeedsLengthOrFinished() {
        assertThat(normalizing("out :: normalize(in, index) = begin out :: in; end;")
                        .check()
                        .problems()
                        .toString())
                .contains("'length' or 'finished'");
    }

    @RepeatedTest(10)
    void fusePairsByPositionUntilEveryInputHasEnded(RepetitionInfo repetition) {
        Random random = random(repetition);
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Fuse", "fuse", "count", 3, "select", "is_null(in1) or in1.v % 5 != 4", "transform", """
                        out :: fuse(in0, in1, in2) = begin
                          out :: first_defined(in0.k, "-") + first_defined(in1.k, "-") + first_defined(in2.k, "-");
                        end;""")
                .output("out", "Fuse.out", "string(\"\\n\")");
        int[] lengths = new int[3];
        for (int input = 0; input < 3; input++) {
            lengths[input] = Trial.pick(random, List.of(0, 1, 200, 333));
            trial.input(
                    "in" + input,
                    PAIR,
                    IntStream.range(0, lengths[input])
                            .mapToObj(n -> n + ";," + n)
                            .toList(),
                    "Fuse.in" + input);
        }
        trial.succeed();
        assertThat(trial.lines("out"))
                .isEqualTo(IntStream.range(0, Arrays.stream(lengths).max().orElseThrow())
                        .filter(n -> n >= lengths[1] || n % 5 != 4)
                        .mapToObj(n -> Arrays.stream(lengths)
                                .mapToObj(length -> n < length ? n + ";" : "-")
                                .collect(Collectors.joining()))
                        .toList());
    }

    @Test
    void aFailedFuseRejectsEachRecordToItsOwnPort() {
        Trial trial = new Trial(folder)
                .add("Fuse", "fuse", "reject-threshold", "never-abort", "transform", """
                        out :: select(in0, in1) = begin out :: in0.k != "skip"; end;
                        out :: fuse(in0, in1) = begin out :: in0.v / in1.v; end;""")
                .input("one", PAIR, List.of("a,6", "b,1", "skip,1", "c,1"), "Fuse.in0")
                .input("other", PAIR, List.of("x,3", "y,0", "z,0"), "Fuse.in1")
                .output("out", "Fuse.out", "decimal(\"\\n\")")
                .output("bad0", "Fuse.reject0")
                .output("bad1", "Fuse.reject1");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("2");
        assertThat(trial.lines("bad0")).containsExactly("b,1", "c,1");
        assertThat(trial.lines("bad1")).containsExactly("y,0");
    }

    @Test
    void bothHaveErrorHooks() {
        Trial trial = normalizing("""
                        out :: length(in) = begin out :: 2; end;
                        out :: normalize(in, index) = begin out.k :: in.k; out.v :: in.v / (in.v - index); end;
                        out :: output_for_error(info, in) = begin out.k :: "hook"; out.v :: in.v; end;""", "a,1", "b,2")
                .add("Fuse", "fuse", "transform", """
                        out :: fuse(in0, in1) = begin out :: in1.k; end;
                        out :: output_for_error(info, in0, in1) = begin out :: "lone " + in0.k; end;""")
                .input("one", PAIR, List.of("a,1", "b,1"), "Fuse.in0")
                .input("other", PAIR, List.of("x,1"), "Fuse.in1")
                .output("fused", "Fuse.out", "string(\"\\n\")");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a,1", "hook,1", "b,1", "b,2");
        assertThat(trial.lines("fused")).containsExactly("x", "lone b");
    }
}
