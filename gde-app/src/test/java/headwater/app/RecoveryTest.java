package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Graph;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Phases, a failure past a checkpoint, and the history of it all, with the real engine. */
class RecoveryTest extends WindowTest {
    private static final Graph FAILING =
            Samples.reformatting("out.name :: in.name;\nout.amount :: 900 / (in.amount - 30);");
    private static final Value MENDED = Value.of("out :: reformat(in) = begin out.* :: in.*; end;");

    @Test
    void aJobThatFailsPastItsCheckpointIsResumedAndKeptInTheHistory() throws IOException {
        open(FAILING);
        click(box("Middle"));
        click(find(".main-toolbar .button", "Phase +"));
        find(".phase-band .title", "Phase 1");
        click(box("Read"));
        click(find(".main-toolbar .button", "Checkpoint"));
        await(() -> assertThat(texts(".phase-band .ending")).containsExactly("ends in a checkpoint"));
        failAndMend();

        Files.writeString(root.resolve("data/in.dat"), "new,1\n");
        push(KeyCode.F5);
        click(find(".dialog-pane .button", "Resume"));
        await(() -> assertThat(String.join("\n", texts(".dialog-pane .label")))
                .contains("in.dat has changed")
                .doesNotContain("--re"));
        find(".dialog-pane .button", "Roll Back");
        click(find(".dialog-pane .button", "Resume"));
        awaitStatus("Finished");
        await(() -> assertThat(texts("#job-message")).containsExactly("resuming after the checkpoint of phase 0"));
        assertThat(root.resolve("data/out.dat")).hasContent(Samples.DATA);

        click(find(".tab-label", "History"));
        find("#history .table-cell", "Finished");
        click(find("#history .table-cell", "Failed"));
        awaitStatus("Run of ");
        await(() -> assertThat(boxesWith(".state:failed")).containsExactly("Middle"));
        await(() -> assertThat(counts())
                .containsEntry("Read.read -> Middle.in", "5")
                .doesNotContainEntry("Middle.out -> Write.write", "5"));
        find("#run-details .list-cell", "Failure");
    }

    @Test
    void startingOverReadsTheInputAgain() throws IOException {
        open(phased());
        failAndMend();
        Files.writeString(root.resolve("data/in.dat"), "new,1\n");
        push(KeyCode.F5);
        click(find(".dialog-pane .button", "Start Over"));
        awaitStatus("Finished");
        assertThat(root.resolve("data/out.dat")).hasContent("new,1\n");
    }

    @Test
    void rollingBackForgetsTheJob() throws IOException {
        open(phased());
        failAndMend();
        assertThat(document().setup().job().exists()).isTrue();
        push(KeyCode.F5);
        click(find(".dialog-pane .button", "Roll Back"));
        find(".dialog-pane .button", "OK");
        assertThat(document().setup().job().exists()).isFalse();
        assertThat(root.resolve("data/out.dat")).doesNotExist();
    }

    @Test
    void deployingSavesTheGraphAndWritesItsScripts() throws IOException {
        open(Samples.CHAIN);
        interact(() -> document().edit(graph -> graph.rename("Middle", "By name")));
        click(find(".main-toolbar .button", "Deploy"));
        find(".dialog-pane .label", "Deployed test.mp");
        assertThat(root.resolve("run/test.sh")).isExecutable().content().contains("By name");
    }

    private static Graph phased() {
        return FAILING.update("Middle", box -> box.withPhase(Value.of(1)))
                .withJob(JobSettings.NONE.withCheckpoint(0, true));
    }

    private void failAndMend() {
        push(KeyCode.F5);
        awaitStatus("Failed in phase 1");
        await(() -> assertThat(visible("#run:disabled")).isEmpty());
        interact(() -> document().edit(graph -> graph.setParameter("Middle", "transform", MENDED)));
    }
}
