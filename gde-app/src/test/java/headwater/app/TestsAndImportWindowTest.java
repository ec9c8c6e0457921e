package headwater.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.graph.model.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Graph tests and import, as a user of the window meets them. */
class TestsAndImportWindowTest extends WindowTest {

    private static final String FOREIGN = """
            @
            {8|Type|XXGrepository|schema_version|34|ent_count|7|rel_count|8|}
            {1|XXGdirectory|0|0|0|0|{@{}@}}
            {1|XXGgraph|1|0|0|0|{|{}@0|@0|0|0|0|0|0|0|scrolls|me|}}
            {1|XXGpvertex|2|0|0|0|{|{1|XXparameter_set|@@@@{{1|XXparameter|!prototype_path|$LIB/Read_Scrolls.mpc|3|2|Pf$|@{0|}}
            {1|XXparameter|dialect|Münster|3|1||@{0|}}}}@0|@40000|40000|0|0|0|0|1|Scrolls|me|}}
            {1|XXGoport|3|0|0|0|{@{}@0|0|0|0|rows|}}
            {1|XXGpvertex|4|0|0|0|{|{}@0|Trash|300000|40000|0|0|0|0|2|Bin|me|}}
            {1|XXGiport|5|0|0|0|{@{}@0|0|0|0|in|}}
            {1|XXGflow|6|0|0|0|{@{}@}}
            {2|XXGdirectory_object_object|0|0|0|0|{XXGgraph|}0|1|}
            {2|XXGgraph_flow_flow|1|0|0|0|{Flow_1|}1|6|}
            {2|XXGgraph_vertex_vertex|2|0|0|0|{Scrolls|}1|2|}
            {2|XXGvertex_oport_oport|3|0|0|0|{0|rows|}2|3|}
            {2|XXGoport_dst_flow|4|0|0|0|{0|}3|6|}
            {2|XXGgraph_vertex_vertex|5|0|0|0|{Bin|}1|4|}
            {2|XXGvertex_iport_iport|6|0|0|0|{0|in|}4|5|}
            {2|XXGiport_src_flow|7|0|0|0|{0|}5|6|}
            """;

    @Test
    void aRunIsSavedAsATestAndAFailureShowsItsField() throws Exception {
        open(Samples.reformatting("out.* :: in.*;"));
        command("Save This Run as a Test");
        click(find(".dialog-pane .button", "Save"));
        click(find(".dialog-pane .button", "OK"));
        find("#tests .list-cell", "test_run.test");
        Files.writeString(
                root.resolve("test/wrong.test"),
                Files.readString(root.resolve("test/test_run.test")).replaceFirst("500", "501"));

        click(find(".bottom-panel .button", "Run All Tests"));
        find("#tests-summary", "1 passed, 1 failed");
        find("#test-details .list-cell", "    amount: expected 500, got 501");
        assertThat(root.resolve("data/out.dat")).doesNotExist();
    }

    @Test
    void openingAForeignGraphOffersTheImport() throws Exception {
        Path original = Files.writeString(
                Files.createDirectories(root.resolve("old/mp")).resolve("scrolls.mp"),
                FOREIGN.replace("\n", "\r\n"),
                ISO_8859_1);
        interact(() -> workbench().open(original));
        click(find(".dialog-pane .button", "Import"));
        find(".document-tabs .tab-label", "scrolls.txt");
        assertThat(root.resolve("old-imported/import/scrolls.txt")).content().contains("Headwater has no Read_Scrolls");

        click(find(".document-tabs .tab-label", "scrolls.mp"));
        click(box("Scrolls"));
        await(() ->
                assertThat(texts("#problems .label")).anyMatch(text -> text.contains("placeholder for Read_Scrolls")));
        assertThat(document().shape("Scrolls").ports()).containsOnlyKeys("rows");

        push(KeyCode.SHIFT, KeyCode.DOWN);
        push(KeyCode.F5);
        find(".status-bar .label", "Not run: mend the problems first");
        Graph saved = GraphFile.open(root.resolve("old-imported/mp/scrolls.mp")).graph();
        assertThat(saved.canvas().get("Scrolls").y()).isGreaterThan(40);
        assertThat(saved.component("Scrolls").parameters()).containsEntry("dialect", Value.of("Münster"));
    }
}
