package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ParametersTest extends WindowTest {
    @Test
    void aNewSetIsFilledInItsGridAndDrivesTheCheckAndTheRun() throws IOException {
        open(Samples.chain(GraphComponent.of("filter-by-expression")
                        .withParameter("select-expr", Value.of("amount >= $MIN")))
                .declare("MIN", GraphParameter.of(null, "")));
        command("New Parameter Set");
        enter(find(".dialog-pane .text-field"));
        write("large");
        click(find(".dialog-pane .button", "Create"));
        enter(find("#parameter-MIN .text-field"));
        write("$[100 + 20]");
        find("#parameter-MIN .caption", "= 120");
        find("#parameter-set", "Set: large");
        push(KeyCode.F5);
        awaitStatus("Finished");
        assertThat(root.resolve("data/out.dat")).hasContent("ann,120\ncy,500\n");
        find("#graph-parameter-MIN .caption", "= 120");
        shortcut(KeyCode.DIGIT8);
        find("#history .table-cell", "Finished");
    }

    @Test
    void aSandboxParameterIsSetAndRemovedWithTheRestOfTheFileKept() throws IOException {
        String text = "{ \"format\": 1,   \"parameters\": {\"N\":  5} }\n";
        Path file = Files.writeString(root.resolve("sandbox.json"), text);
        open(Samples.CHAIN);
        command("Sandbox Parameters");
        enter(find("#parameter-MAX_CORE .text-field"));
        write("1g");
        shortcut(KeyCode.S);
        await(() -> assertThat(file).content().contains("\"N\":  5", "\"MAX_CORE\": \"1g\""));
        click(find("#parameter-MAX_CORE .button"));
        shortcut(KeyCode.S);
        await(() -> assertThat(file).content().contains("\"N\":  5").doesNotContain("MAX_CORE"));
    }
}
