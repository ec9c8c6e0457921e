package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogsAndHooksTest {
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") n; end";
    private static final List<String> PAIRS = List.of("a,1", "a,0", "b,2", "b,3");
    private static final String SUBSTITUTE =
            "out :: output_for_error(info, in) = begin out.k :: in.k; out.n :: -1; end;";

    @TempDir
    Path folder;

    private Trial step(String type, Object... parameters) {
        return new Trial(folder)
                .add("Step", type, parameters)
                .set("Step", "reject-threshold", "never-abort")
                .input("In", PAIR, PAIRS, "Step.in")
                .output("Out", "Step.out", PAIR);
    }

    /** Each event from its component's name on. */
    private static List<String> events(Trial trial, String port) {
        trial.add("Logs", "gather-logs", "log-file", "log", "start-text", "from", "end-text", "to")
                .flow(port, "Logs.in")
                .succeed();
        return Stream.of(trial.text("log").split("\\|\n"))
                .map(event -> event.split("\\|", 3)[2])
                .toList();
    }

    @Test
    void aLogHasTheStartAndTheCounts() {
        assertThat(events(step("filter-by-expression", "select-expr", "6 / n > 2"), "Step.log"))
                .containsExactly(
                        "Logs||start|from",
                        "Step||start|",
                        "Step||finish|4 records read\n2 records written\n1 records rejected",
                        "Logs||end|to");
    }

    @Test
    void everyNthRecordIsLoggedWhateverTheBatches() {
        for (int batchBytes : List.of(2, 1 << 16)) {
            Trial trial = step("reformat", "logging", true, "log-input", 2, "log-output", 3, "log-reject", 1)
                    .set("Step", "transform", "out :: reformat(in) = begin out.k :: in.k; out.n :: 6 / in.n; end;")
                    .under(3, batchBytes);
            List<String> events = events(trial, "Step.log");
            assertThat(events)
                    .filteredOn(event -> event.contains("put|"))
                    .containsExactly(
                            "Step|in|input|record 2: k=\"a\", n=0",
                            "Step|in|input|record 4: k=\"b\", n=3",
                            "Step|out0|output|record 3: k=\"b\", n=2");
            assertThat(events)
                    .filteredOn(event -> event.startsWith("Step||reject|record 2: "))
                    .hasSize(1);
        }
    }

    @Test
    void theLogsOfAllPartitionsAreGathered() {
        Trial trial = new Trial(folder)
                .add("Deal", "partition-by-round-robin")
                .add("Step", "reformat")
                .layout("Step", 2)
                .input("In", PAIR, PAIRS, "Deal.in")
                .flow("Deal.out", "Step.in")
                .output("Out", "Step.out", PAIR);
        assertThat(events(trial, "Step.log"))
                .filteredOn("Step||finish|2 records read\n2 records written\n0 records rejected"::equals)
                .hasSize(2);
    }

    @Test
    void aReaderCountsItsLines() {
        Trial trial = step("reformat").write("In", "a,1\nbroken\nb,2\n").set("In", "reject-threshold", "never-abort");
        assertThat(events(trial, "In.log"))
                .contains("In||finish|3 records read\n2 records written\n1 records rejected");
    }

    @Test
    void theLoggingHooksSeeTheTransformsGlobals() {
        Trial trial = step("scan", "key", "{k}", "transform", """
                let int seen = 0;
                out :: input_select(in) = begin seen = seen + 1; if (in.n == 3) write_to_log("big", "a|\\nb"); out :: 1; end;
                out :: scan(in) = begin out.k :: in.k; out.n :: sum(6 / in.n); end;
                log_event_t out :: log_error(info, in) = begin out.event_type :: "bad"; out.event_text :: in.k; end;
                out :: final_log_output() = begin out.event_type :: "seen"; out.event_text :: seen; end;""");
        assertThat(events(trial, "Step.log").subList(2, 5))
                .containsExactly("Step||bad|a", "Step||big|a| \nb", "Step||seen|4");
    }

    @Test
    void temporaryRecordsAreLogged() {
        Trial trial = step("rollup", "key", "{k}", "logging", true, "log-intermediate", 2, "transform", """
                type temporary_type = record decimal("") total; end;
                temp :: initialize(in) = begin temp.total :: 0; end;
                temp :: rollup(temp, in) = begin temp.total :: temp.total + in.n; end;
                out :: finalize(temp, in) = begin out.k :: in.k; out.n :: temp.total; end;""");
        assertThat(events(trial, "Step.log").subList(2, 4))
                .containsExactly("Step||intermediate|record 2: total=1", "Step||intermediate|record 4: total=5");
    }

    @Test
    void aFiltersSubstituteKeepsItsPlace() {
        Trial trial = step("filter-by-expression", "use-package", true)
                .set("Step", "package", "out :: select(in) = begin out :: 6 / in.n > 2; end;" + SUBSTITUTE);
        trial.succeed();
        assertThat(trial.lines("Out")).containsExactly("a,1", "a,-1", "b,2");
    }

    @Test
    void aRollupsHookSeesFieldsThatItsRulesDoNot() {
        Trial trial = step("rollup", "key", "{}", "sorted-input", false)
                .set(
                        "Step",
                        "transform",
                        "out :: rollup(in) = begin out.k :: 'x'; out.n :: 1 / min(in.n); end;" + SUBSTITUTE);
        trial.succeed();
        assertThat(trial.lines("Out")).containsExactly("b,-1");
    }

    @Test
    void aJoinsHooksGetEveryInput() {
        for (boolean sorted : List.of(true, false)) {
            Trial trial = new Trial(folder)
                    .add("Step", "join", "key", "{k}", "sorted-input", sorted, "reject-threshold", "never-abort")
                    .set("Step", "transform", """
                            out :: join(in0, in1) = begin out.k :: in0.k; out.n :: 6 / (in0.n % 3); end;
                            out :: output_for_error(info, in0, in1) = begin out :: if (in0.n == 0) in1; end;
                            out :: make_error(info, in0, in1) = begin out.k :: "lost"; out.n :: in0.n + in1.n; end;""")
                    .input("Left", PAIR, PAIRS, "Step.in0")
                    .input("Right", PAIR, List.of("a,10", "b,20"), "Step.in1")
                    .output("Out", "Step.out", PAIR)
                    .output("Errors", "Step.error1", PAIR);
            trial.succeed();
            assertThat(trial.lines("Out")).containsExactly("a,6", "a,10", "b,3");
            assertThat(trial.lines("Errors")).containsExactly("lost,23");
        }
    }

    @Test
    void aReadersErrorPortCanBeStructured() {
        Trial trial = step("reformat")
                .write("In", "a,1\nbroken\n")
                .set("In", "reject-threshold", "never-abort")
                .output("Errors", "In.error", "record string(\"|\") component; string(\"\\n\") message; end");
        trial.succeed();
        assertThat(trial.text("Errors")).startsWith("In|").contains("line 2");
    }
}
