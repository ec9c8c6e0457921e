package headwater.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.check.Setting;
import headwater.app.diagram.Box;
import headwater.app.document.DmlFileDocument;
import headwater.app.document.Document;
import headwater.app.document.Drafts;
import headwater.app.document.GraphDocument;
import headwater.app.document.TextDocument;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FilesTest extends ModelTest {

    @Test
    void aGraphWithoutPlacesIsLaidOutButNotChanged() throws IOException {
        Graph chain = Samples.CHAIN;
        GraphDocument document = open(new Graph(
                Map.of(), Map.of(), chain.components(), chain.flows(), Map.of(), List.of(), JobSettings.NONE));

        Map<String, Box> boxes = document.diagram().get().boxes();
        int left = boxes.get("Read").position().x();
        assertThat(boxes.get("Middle").position().x()).isEqualTo(left + 224);
        assertThat(boxes.get("Write").position().x()).isEqualTo(left + 448);
        assertThat(document.file().history().modified().get()).isFalse();

        document.set("key", Setting.parameter("Middle", "key"), Value.of("{amount}"));
        assertThat(document.graph().canvas()).isEmpty();
        document.edit(graph -> graph.move("Read", new Position(0, 200)));
        assertThat(document.graph().canvas()).containsOnlyKeys("Read", "Middle", "Write");
    }

    @Test
    void closingAsksAndCancelKeepsTheWork() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        document.edit(graph -> graph.remove("Middle"));

        assertThat(workbench.closeAll()).isCompletedWithValue(false);
        assertThat(workbench.tabs().documents()).containsExactly(document);

        dialogs.willAnswer("Save");
        assertThat(workbench.closeAll()).isCompletedWithValue(true);
        assertThat(workbench.tabs().documents()).isEmpty();
        workbench.open(graphPath());
        assertThat(workbench.tabs().graph().get().graph()).isEqualTo(Samples.CHAIN.remove("Middle"));
    }

    @Test
    void aFailedSaveKeepsTheTabOpen() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        document.edit(graph -> graph.remove("Middle"));
        Files.delete(graphPath());
        Files.createDirectory(graphPath());

        dialogs.willAnswer("Save");
        assertThat(workbench.closeAll()).isCompletedWithValue(false);
        assertThat(told()).startsWith("Could not save test.mp");
        assertThat(document.file().history().modified().get()).isTrue();
    }

    @Test
    void savingOverAnOutsideChangeAsks() throws Exception {
        GraphDocument document = open(Samples.CHAIN);
        document.edit(graph -> graph.remove("Middle"));
        Graph theirs = Samples.CHAIN.remove("Write");
        GraphFile.create(graphPath(), theirs);
        workbench.tabs().reloadChangedFiles();

        assertThat(workbench.tabs().save(List.of(document))).isCompletedWithValue(false);
        assertThat(GraphFile.open(graphPath()).graph()).isEqualTo(theirs);

        dialogs.willAnswer("Replace");
        assertThat(workbench.tabs().save(List.of(document))).isCompletedWithValue(true);
        assertThat(GraphFile.open(graphPath()).graph()).isEqualTo(Samples.CHAIN.remove("Middle"));
    }

    @Test
    void aRunTakesUpAnOutsideChangeSoThatItRunsWhatIsShown() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        GraphFile.create(graphPath(), Samples.CHAIN.remove("Write"));

        workbench.jobs().run();

        assertThat(document.graph().components()).containsOnlyKeys("Read", "Middle");
        assertThat(document.run().snapshot().get())
                .as("the graph is now unfinished")
                .isNull();
    }

    @Test
    void anOutsideChangeToAnUneditedFileIsTakenUp() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        GraphFile.create(graphPath(), Samples.CHAIN.remove("Write"));

        workbench.tabs().reloadChangedFiles();

        assertThat(document.graph().components()).containsOnlyKeys("Read", "Middle");
        assertThat(document.file().history().modified().get()).isFalse();
        document.edit(graph -> graph.remove("Read"));
        assertThat(workbench.tabs().save(List.of(document))).isCompletedWithValue(true);
    }

    @Test
    void unsavedWorkIsOfferedBackAfterACrash() throws IOException {
        open(Samples.CHAIN).edit(graph -> graph.remove("Middle"));
        workbench.autosave();

        workbench = newWorkbench();
        dialogs.willAnswer("Restore");
        workbench.open(root);

        GraphDocument restored = workbench.tabs().graph().get();
        assertThat(restored.graph()).isEqualTo(Samples.CHAIN.remove("Middle"));
        assertThat(restored.file().history().modified().get()).isTrue();
        dialogs.willAnswer("Discard");
        assertThat(workbench.closeAll()).isCompletedWithValue(true);
        assertThat(Drafts.leftIn(restored.file().sandbox())).isEmpty();
    }

    @Test
    void theDraftOfAnUndoneEditIsNotTakenForACrash() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        document.edit(graph -> graph.remove("Middle"));
        workbench.autosave();
        document.file().history().undo();

        workbench.open(root);

        assertThat(dialogs.asked).isEmpty();
    }

    @Test
    void savedWorkLeavesNoDraft() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        document.edit(graph -> graph.remove("Middle"));
        workbench.autosave();
        assertThat(Drafts.leftIn(document.file().sandbox())).containsExactly(graphPath());

        assertThat(workbench.tabs().save(List.of(document))).isCompletedWithValue(true);
        assertThat(Drafts.leftIn(document.file().sandbox())).isEmpty();
    }

    @Test
    void aDamagedGraphOpensAsTextWithThePlaceMarked() throws IOException {
        Files.writeString(Samples.sandbox(root, Graph.EMPTY), "{\n  \"format\": 1,\n<<<<<<< HEAD\n}");

        workbench.open(graphPath());

        Document document = workbench.tabs().active().get();
        assertThat(document).isInstanceOf(DmlFileDocument.class);
        assertThat(document.problems().getValue())
                .extracting(finding -> finding.spot().line())
                .containsExactly(3);
    }

    @Test
    void aMissingFileIsExplained() {
        workbench.open(root.resolve("nowhere.mp"));

        assertThat(told()).contains("nowhere.mp", "no such file");
    }

    @Test
    void aFormatKeepsItsLineEndsAndItsGraphIsCheckedAgain() throws IOException {
        Path format = Files.createDirectories(root.resolve("dml")).resolve("row.dml");
        Files.writeString(format, "record\r\n  string(\"\\n\") name;\r\nend\r\n");
        GraphDocument graph = open(Samples.CHAIN.setFormat("Read", "read", Value.file("$AI_DML/row.dml")));
        assertThat(graph.problems().getValue()).isEmpty();

        workbench.tabs().openEditor(graph, Setting.format("Read", "read"));
        TextDocument text = (TextDocument) workbench.tabs().active().get();
        text.type(text.text().getValue().replace("name", "title"));
        assertThat(workbench.tabs().save(List.of(text))).isCompletedWithValue(true);

        assertThat(format).hasContent("record\r\n  string(\"\\n\") title;\r\nend\r\n");
        assertThat(Files.readString(format)).contains("title;\r\n");
        assertThat(graph.problems().getValue())
                .extracting(finding -> finding.spot().setting())
                .containsExactly(Setting.parameter("Middle", "key"));
    }

    @Test
    void anEmbeddedTextEditsItsGraphAndClosesWithItsComponent() throws IOException {
        GraphDocument graph = open(Samples.CHAIN);
        workbench.tabs().openEditor(graph, Setting.format("Read", "read"));

        ((TextDocument) workbench.tabs().active().get()).type("string(1)");
        assertThat(graph.graph().component("Read").formats()).containsEntry("read", Value.of("string(1)"));

        graph.edit(edited -> edited.remove("Read"));
        assertThat(workbench.tabs().documents()).containsExactly(graph);
        assertThat(workbench.tabs().active().get()).isSameAs(graph);
    }

    @Test
    void aNewSandboxGetsItsFoldersAndAFirstGraph() {
        Path sandbox = root.resolve("retail");
        dialogs.willAnswer(sandbox.toString(), "first");

        workbench.sandboxes().newSandbox();

        assertThat(List.of("db", "dml", "mp", "run", "xfr"))
                .allSatisfy(folder -> assertThat(sandbox.resolve(folder)).isDirectory());
        assertThat(workbench.tabs().graph().get().file().path()).isEqualTo(sandbox.resolve("mp/first.mp"));
    }

    @Test
    void aNewGraphReplacesNothingAndStaysInItsFolder() throws IOException {
        open(Samples.CHAIN);

        dialogs.willAnswer("test");
        workbench.newGraph();
        assertThat(told()).isEqualTo("test.mp exists already.");

        dialogs.willAnswer("../outside");
        workbench.newGraph();
        assertThat(told()).startsWith("Use letters");
    }

    @Test
    void aGraphWithProblemsIsSavedButNotRun() throws IOException {
        GraphDocument document = open(Samples.CHAIN);
        document.edit(graph -> graph.remove("Write"));
        List<WorkbenchModel.Panel> shown = new ArrayList<>();
        workbench.panelRequests().subscribe(shown::add);

        workbench.jobs().run();

        assertThat(document.file().history().modified().get()).isFalse();
        assertThat(document.run().snapshot().get()).isNull();
        assertThat(shown).containsExactly(WorkbenchModel.Panel.PROBLEMS);
    }
}
