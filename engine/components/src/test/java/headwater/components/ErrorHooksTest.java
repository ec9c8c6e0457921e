package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.check.Problem;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorHooksTest {
    private static final String NUMBER = "record decimal(\"\\n\") n; end";

    @TempDir
    Path folder;

    private Trial trial(String hooks) {
        return new Trial(folder)
                .add(
                        "Step",
                        "reformat",
                        "reject-threshold",
                        "never-abort",
                        "transform",
                        "out :: reformat(in) = begin out.n :: 6 / in.n; end;" + hooks)
                .input("In", NUMBER, List.of("2", "0", "x", "3"), "Step.in")
                .output("Out", "Step.out", NUMBER)
                .output("Rejects", "Step.reject");
    }

    @Test
    void aSubstituteTakesThePlaceOfAReject() {
        Trial trial = trial(
                "out :: output_for_error(error_info_t info, in) = begin out :: if (string_index(info.message, 'zero')) [record n -1]; end;");
        trial.succeed();
        assertThat(trial.lines("Out")).containsExactly("3", "-1", "2");
        assertThat(trial.lines("Rejects")).containsExactly("x");
    }

    @Test
    void makeErrorBuildsTheErrorRecord() {
        Trial trial = trial(
                        "error :: make_error(info, in) = begin error.who :: info.component; error.what :: in.n; end;")
                .output("Errors", "Step.error", "record string(\",\") who; string(\"\\n\") what; end");
        trial.succeed();
        assertThat(trial.lines("Errors")).containsExactly("Step,0", "Step,x");
    }

    @Test
    void aNullFromMakeErrorLeavesTheUsualLine() {
        Trial trial = trial("error :: make_error(info, in) = begin error :: if (!is_valid(in.n)) 'garbled'; end;")
                .output("Errors", "Step.error");
        trial.succeed();
        assertThat(trial.lines("Errors"))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Step: record 2: "),
                        line -> assertThat(line).isEqualTo("garbled"));
    }

    @Test
    void anErrorPortCanHaveTheStructuredFormat() {
        Trial trial = trial("")
                .set("Step", "select", "n != 3")
                .format("Step.error", "metadata type = error_info_t;")
                .add(
                        "Show",
                        "reformat",
                        "transform",
                        "out :: reformat(in) = begin out :: printf('%s %s %s', in.component, in.parameter, in.details[0].attributes[0].name); end;")
                .flow("Step.error", "Show.in")
                .output("Errors", "Show.out", "string(\"\\n\")");
        trial.succeed();
        assertThat(trial.lines("Errors")).containsExactly("Step transform0 line", "Step select line");
    }

    @Test
    void anErrorInAHookFailsTheJob() {
        assertThat(trial("out :: output_for_error(info, in) = begin out.n :: force_error('no spare'); end;")
                        .fail())
                .contains("record 2", "no spare", "while handling", "by zero");
    }

    @Test
    void anErrorFormatThatNothingFillsIsRefused() {
        assertThat(trial("").output("Errors", "Step.error", NUMBER).check().problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("without make_error");
    }
}
