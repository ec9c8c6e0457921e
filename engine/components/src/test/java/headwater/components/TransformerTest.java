package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.Dml;
import headwater.dml.host.Host;
import headwater.dml.text.Source;
import headwater.runtime.job.Job;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransformerTest {
    private static final String PAIR = "record string(\",\") k = NULL(\"\"); decimal(\"\\n\") n = NULL(\"\"); end";
    private static final String SHARES = """
            let decimal("") total;
            let int saved;
            let int passes;
            out :: stage(in) = begin
              total = (passes > 0 ? 0 : total) + in.n;
              saved = SaveInputRecord();
              passes = LastRowInGroup(in.k) ? saved : 0;
            end;
            out :: loop_while(in) = begin out :: iteration() <= passes; end;
            out :: loop(in) = begin assert(GetSavedInputRecord() == iteration()); end;
            out :: derive(in) = begin out.k :: in.k; out.n :: total - in.n; end;""";

    @TempDir
    Path folder;

    private Trial trial(String transform, List<?> lines) {
        return new Trial(folder)
                .add("Step", "transformer", "transform", transform)
                .input("In", PAIR, lines, "Step.in")
                .output("Out", "Step.out0", PAIR);
    }

    private static List<String> output(Trial trial) {
        trial.succeed();
        return trial.lines("Out");
    }

    private static String problem(Trial trial) {
        return trial.check().problems().get(0).message();
    }

    @Test
    void savedRecordsComeBackInOrderUnderAnyConditions() {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            List<String> lines = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (int group = 0; group < 6; group++) {
                int[] values = random.ints(Trial.pick(random, List.of(1, 3, 900)), 0, 99)
                        .toArray();
                int total = Arrays.stream(values).sum();
                String key = group == 2 ? "" : "g" + group;
                for (int value : values) {
                    lines.add(key + "," + value);
                    expected.add(key + "," + (total - value));
                }
            }
            Trial trial = trial(SHARES, lines).set("Step", "max-core", Trial.anyMaxCore(random));
            assertThat(output(trial.underAnyConditions(random))).isEqualTo(expected);
        }
    }

    @Test
    void theManualsExampleGivesEachRecordItsGroupsTotal() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("headwater.home"), "docs", "dml.md"));
        Trial trial = trial(manual.split("## Transformer", -1)[1].split("```", -1)[1], List.of("a,1", "a,2", "b,5"))
                .format("In.read", "record string(\",\") store; decimal(\"\\n\") amount; end")
                .format("Out.write", "record string(\",\") store; decimal(\",\") amount; decimal(\"\\n\") total; end");
        assertThat(output(trial)).containsExactly("a,1,3", "a,2,3", "b,5,5");
    }

    @Test
    void anEndlessLoopCanBeCancelled() {
        Job job = trial("""
                        out :: loop_while(in) = begin out :: 1; end;
                        out :: constraint(in) = begin out :: 0; end;
                        out :: derive(in) = begin out :: in; end;""", List.of("a,1")).job();
        assertThat(job.run(progress -> job.cancel()).status()).isEqualTo(RunEvent.Status.CANCELLED);
    }

    @Test
    void theQueueSpills() {
        Trial trial = trial(SHARES, Collections.nCopies(5000, "a,1")).set("Step", "max-core", "4k");
        assertThat(Trial.progressOf(trial.succeed(), "Step").spilledBytes()).isPositive();
        assertThat(trial.lines("Out")).hasSize(5000).containsOnly("a,4999");
    }

    @Test
    void aSavedRecordIsTheInputForTheRestOfItsFunctionAndPass() {
        assertThat(output(trial("""
                        let decimal("") seen;
                        out :: stage(in) = begin if (in.k == "a") SaveInputRecord(); end;
                        out :: loop_while(in) = begin out :: in.k == "b" and iteration() <= 2; end;
                        out :: loop(in) = begin seen = in.n; if (iteration() == 1) GetSavedInputRecord(); seen = seen * in.n; end;
                        out :: derive(in) = begin out.k :: in.k; out.n :: seen; end;""", List.of("a,2", "b,3")))).containsExactly("a,6", "b,9");
    }

    @Test
    void recordsLeftInTheQueueFailTheJob() {
        String saving = "out :: derive(in) = begin SaveInputRecord(); out :: in; end;";
        assertThat(trial(saving, List.of("a,1", "b,2")).fail())
                .contains("record 1", "2 records are still in the queue");
        assertThat(trial(saving.replace("SaveInput", "GetSavedInput"), List.of("a,1"))
                        .fail())
                .contains("no saved record");
    }

    @Test
    void eachOutputHasItsConstraintAndFailsAlone() {
        Trial trial = trial("""
                        out :: constraint0(in) = begin out :: in.n > 1; end;
                        out :: derive0(in) = begin out :: in; end;
                        out :: derive1(in) = begin out.k :: in.k; out.n :: 6 / (in.n - 2); end;""", List.of("a,1", "b,2", "c,"))
                .set("Step", "count", 2, "reject-threshold", "never-abort")
                .output("Other", "Step.out1", PAIR)
                .output("Rejects", "Step.reject");
        assertThat(output(trial)).containsExactly("b,2");
        assertThat(trial.lines("Other")).containsExactly("a,-6", "c,");
        assertThat(trial.lines("Rejects")).containsExactly("b,2", "c,");
    }

    @Test
    void stageVariablesHaveTheirFirstValues() {
        assertThat(output(trial("""
                        let date("YYYY-MM-DD") day;
                        let string("") text;
                        let decimal("") number;
                        out :: derive(in) = begin out.k :: text + day; out.n :: number; end;""", List.of("a,1")))).containsExactly("1753-01-01,0");
    }

    @Test
    void aRecordThatADefaultSkipsIsLoggedAndNotHeldAgainstTheThreshold() {
        Trial trial = trial(
                        "out :: derive(in) = begin out.k :: in.k; out.n :: 6 / in.n; end;", List.of("a,", ",1", "c,0"))
                .set(
                        "Step",
                        "input-defaults",
                        "n = 1 + 2; k = ERROR('no key');",
                        "output-defaults",
                        "n = ERROR('no rate')")
                .output("Rejects", "Step.reject")
                .output("Log", "Step.log");
        assertThat(output(trial)).containsExactly("a,2");
        assertThat(trial.lines("Rejects")).containsExactly(",1", "c,0");
        assertThat(trial.text("Log")).contains("|skip|record 2: in.k: no key", "|skip|record 3: out.n: no rate");
    }

    @Test
    void anOutputDefaultCoversEveryKindOfRule() {
        for (String rules : List.of(
                "out.k :: in.k; out.n :: (in.n == 0) ? ERROR('zero') : in.n;",
                "out.k :: in.k; if (1) out.n :: 4 / in.n;",
                "let whole = [record k in.k n (in.n == 0) ? 1234 : in.n]; out :: whole;",
                "out.k :: in.k; out.n :: if (in.n != 0) in.n;")) {
            Trial trial = trial("out :: derive(in) = begin " + rules + " end;", List.of("a,0", "b,2"))
                    .format("Out.write", "record string(\",\") k; decimal(\"\\n\", maximum_length=2) n; end")
                    .set("Step", "output-defaults", "n = -1");
            assertThat(output(trial)).as(rules).containsExactly("a,-1", "b,2");
        }
    }

    @Test
    void mistakesAreRefused() {
        String copy = "out :: derive(in) = begin out :: in; end;";
        List<String> none = List.of();
        assertThat(problem(trial(copy, none).set("Step", "input-defaults", "m = 1")))
                .contains("no field 'm'");
        assertThat(problem(trial(copy, none).set("Step", "input-defaults", "n = 'x'")))
                .contains("not a valid");
        assertThat(problem(trial(copy, none).set("Step", "input-defaults", "n = 1; n = 2")))
                .contains("already");
        assertThat(problem(trial(copy, none).set("Step", "input-defaults", "n 1")))
                .contains("expected");
        assertThat(problem(trial(copy, none).set("Step", "output-defaults", "n = next_in_sequence()")))
                .contains("constant");
        assertThat(problem(trial(copy, none).set("Step", "output-defaults", "n = in.n")))
                .contains("not defined");
        assertThat(problem(trial(copy + "out :: constraint1(in) = begin out :: 0; end;", none)))
                .contains("never be called");
        assertThat(problem(trial("out :: derive(in) = begin out :: if (LastRowInGroup(1)) in; end;", none)))
                .contains("a field of the input");
        assertThatThrownBy(() -> new Dml(Host.NONE).evaluate(Source.of("iteration()")))
                .hasMessageContaining("only in the functions of a Transformer");
    }
}
