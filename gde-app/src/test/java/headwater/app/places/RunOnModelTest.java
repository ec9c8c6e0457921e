package headwater.app.places;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.document.GraphDocument;
import headwater.app.run.RunOn;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunOnModelTest extends ModelTest {
    private String kept = "";

    @Test
    void theChoiceIsTheGraphsAndOnlyTheListOutlastsTheSitting() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        RunOnModel model = newModel();
        dialogs.willAnswer("-oProxyCommand=id", "me@etl", "local[2]");

        model.askForHost();
        assertThat(told()).startsWith("Give a host's name");
        model.askForHost();
        model.askForMaster();

        assertThat(document.setup().invocation().place().title()).isEqualTo("Spark: local[2]");
        assertThat(document.setup().invocation().withoutValues().place()).isEqualTo(RunOn.HERE);
        workbench = newWorkbench();
        workbench.open(graphPath());
        assertThat(newModel().active().getValue()).isEqualTo(RunOn.HERE);
        assertThat(newModel().recent()).extracting(RunOn::title).containsExactly("Spark: local[2]", "Host: me@etl");
    }

    @Test
    void theToolbarShowsJustTheMachine() {
        assertThat(Stream.of("spark://master.example.com:7077", "k8s://https://10.0.0.7:6443", "local[2]", "yarn")
                        .map(master -> new RunOn(RunOn.Kind.SPARK, master).briefTitle()))
                .containsExactly("Spark: master", "Spark: 10.0.0.7", "Spark: local[2]", "Spark: yarn");
    }

    private RunOnModel newModel() {
        return new RunOnModel(dialogs, workbench.tabs().graph(), kept, text -> kept = text);
    }
}
