package headwater.app.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.background.Background;
import headwater.app.check.Catalogs;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.app.document.GraphJob;
import headwater.app.document.Services;
import headwater.app.run.RunOn;
import headwater.app.workbench.Remembered;
import headwater.app.workbench.WorkbenchModel;
import headwater.cli.inquiry.PastRun;
import headwater.components.Library;
import headwater.graph.model.Flow;
import headwater.graph.model.Value;
import headwater.project.viewing.Cell;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The workbench's side of a host, which is played by a {@code gde} with other data and another state folder. */
class HostTest extends ModelTest {
    private static final Background AT_ONCE = Background.of(Runnable::run, Runnable::run);
    private static final String HOST = """
            java=$1 classes=$2 command=$3 graph=$4
            [ "$5 $6" = '--host etl' ] || exit 9
            shift 6
            export GDE_ENV=host.json GDE_STATE_DIR=host/state
            exec "$java" -XX:TieredStopAtLevel=1 -cp "$classes" headwater.cli.Main "$command" "$graph" "$@"
            """;

    @Test
    void aRunItsDataWatchersAndHistoryAreAllTheHosts() throws Exception {
        List<String> gde = List.of(
                "sh",
                "-c",
                HOST,
                "gde",
                System.getProperty("java.home") + "/bin/java",
                System.getProperty("java.class.path"));
        workbench = new WorkbenchModel(
                new Services(new Catalogs(Library.catalog()), AT_ONCE, dialogs, gde), Remembered.briefly());
        // Only the host has the parameter, so the check here objects.
        GraphDocument document = open(Samples.reformatting("out.name :: in.name; out.amount :: $TOTAL / in.amount;")
                .setParameter("Middle", "reject-threshold", Value.of("never-abort")));
        Files.writeString(
                root.resolve("host.json"),
                "{\"format\": 1, \"parameters\": {\"AI_SERIAL\": \"host\", \"TOTAL\": \"12\"}}");
        Files.writeString(Files.createDirectory(root.resolve("host")).resolve("in.dat"), "a,3\nb,0\nc,4\n");
        Flow watched = Flow.of("Middle", "out", "Write", "write");
        document.marks().setWatched(watched, true);
        document.setup().runOn().set(new RunOn(RunOn.Kind.HOST, "etl"));

        assertThat(document.job().start(List.of()).join()).isEqualTo(GraphJob.Start.STARTED);
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        document.run().running().subscribe(running -> {
            if (!running) {
                ended.complete(true);
            }
        });
        ended.get(2, TimeUnit.MINUTES);

        assertThat(document.job().records().runs())
                .extracting(PastRun::status, PastRun::counts)
                .containsExactly(tuple("ok", List.of("3", "2", "1")));
        assertThat(document.job().rejects().join())
                .singleElement()
                .satisfies(reject -> assertThat(reject.fields()).containsEntry("name", "\"b\""));

        DataModel data = new DataModel(workbench.tabs().graph(), AT_ONCE);
        data.inSight().set(true);
        document.selection().set(Selection.ofFlow(watched));
        assertThat(rows(data)).containsExactly("1|a|4", "2|c|3");

        document.selection().set(Selection.ofComponent("Read"));
        data.filter().set("amount * 3 == $TOTAL");
        data.fromTheStart();
        assertThat(rows(data)).containsExactly("3|c|4");
        assertThat(data.result().get().summary()).isEqualTo("1 of 3 records · 12 bytes · on etl");
        assertThat(data.result().get().sheet().rows().get(0).details().get()).startsWith("name: \"c\"");

        data.filter().set("");
        document.setup().runOn().set(RunOn.HERE);
        assertThat(rows(data)).startsWith("1|ann|120");
        assertThat(document.job().currentRun()).isNull();
        assertThat(document.job().records().runs()).isEmpty();
    }

    private static List<String> rows(DataModel data) {
        return data.result().get().sheet().rows().stream()
                .map(row -> row.cells().stream().map(Cell::text).collect(Collectors.joining("|")))
                .toList();
    }
}
