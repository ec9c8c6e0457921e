package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** From a connection to a running graph, as a user goes. */
class DatabaseWindowTest extends WindowTest {
    @Test
    void aTableIsListedViewedAndDraggedOnlyWhenAskedFor() throws Exception {
        Files.createDirectories(root.resolve("db"));
        Files.writeString(root.resolve("db/shop.dbc"), "dbms: sqlite\ndb_name: shop.db\n");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + root.resolve("shop.db"));
                Statement statement = connection.createStatement()) {
            statement.execute("create table people (id integer not null, name text)");
            statement.execute("insert into people values (1, 'Ada'), (2, 'Bob')");
        }
        open(Graph.EMPTY);
        shortcut(KeyCode.DIGIT2);
        click(find("#sandbox-tree .tree-cell", "shop.dbc"));
        push(KeyCode.ENTER);
        click(find("#test-connection"));
        await(() -> assertThat(texts("#connection-verdict"))
                .singleElement()
                .asString()
                .startsWith("Connected to SQLite"));
        assertThat(texts("#sandbox-tree .tree-cell")).doesNotContain("people");

        click(find("#sandbox-tree .tree-cell", "shop.dbc"));
        push(KeyCode.RIGHT);
        click(find("#sandbox-tree .tree-cell", "people"));
        push(KeyCode.ENTER);
        find("#data .table-cell", "Ada");
        enter(find("#data-filter"));
        write("id > 1");
        push(KeyCode.ENTER);
        find("#data-summary", "1 of 2 records · db/shop.dbc");

        click(find(".document-tabs .tab-label", "test.mp"));
        dragBetween(centre(find("#sandbox-tree .tree-cell", "people")), centre(find(".graph-canvas")));
        click(find(".dialog-pane .button", "Input Table"));
        box("people");
        GraphComponent added = document().graph().components().get("people");
        assertThat(added.parameters().get("config-file").text()).isEqualTo("$AI_DB/shop.dbc");
        assertThat(added.formats().get("read").text()).contains("decimal(\"|\") id;", "name = NULL;");
    }
}
