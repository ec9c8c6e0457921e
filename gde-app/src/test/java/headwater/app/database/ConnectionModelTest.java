package headwater.app.database;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.check.Finding;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.document.GraphDocument;
import headwater.app.document.TextDocument;
import headwater.dml.syntax.Lexeme;
import headwater.graph.database.Dbms;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import headwater.graph.parameters.Databases;
import headwater.graph.parameters.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ConnectionModelTest extends ModelTest {
    private TextDocument document;

    @Test
    void theFormKeepsCommentsAndDropsWhatANewKindCannotUse() throws Exception {
        ConnectionModel model = edit("# Ours.\ndbms: postgresql # for now\ndb_nodes: here\ndb_name: shop\n");
        model.set("user", "me #1");
        model.choose(Dbms.MARIADB);
        assertThat(document.text().getValue())
                .isEqualTo("# Ours.\ndbms: mariadb # for now\ndb_nodes: here\ndb_name: shop\nuser: \"me #1\"\n");
        model.choose(Dbms.SQLITE);
        assertThat(document.text().getValue()).isEqualTo("# Ours.\ndbms: sqlite # for now\n");
        assertThat(document.problems().getValue())
                .singleElement()
                .extracting(Finding::message)
                .isEqualTo("db_name needs a value");
    }

    @Test
    void aTestTriesTheUnsavedTextAndLapsesWithIt() throws Exception {
        ConnectionModel model = edit("dbms: sqlite\ndb_name: missing.db\n");
        model.test();
        assertThat(model.verdict().getValue().text()).contains("there is no file");
        Files.createFile(root.resolve("empty.db"));
        model.set("db_name", "empty.db");
        assertThat(model.verdict().getValue().state()).isEqualTo(ConnectionModel.State.UNTESTED);
        model.test();
        assertThat(model.verdict().getValue().state()).isEqualTo(ConnectionModel.State.PASSED);
    }

    @Test
    void aPasswordIsKeptOutOfTheFileAndOutOfGit() throws Exception {
        ConnectionModel model = edit("dbms: mariadb\ndb_nodes: here\ndb_name: shop\n");
        Files.writeString(root.resolve("sandbox.local.json"), "{\"format\": 1, \"parameters\": {\"KEPT\": \"yes\"}}");
        Files.writeString(root.resolve(".gitignore"), "*.tmp");
        String password = "a$b \\$c\\ \"${d}";
        dialogs.willAnswer(password);
        model.askPassword();
        assertThat(document.text().getValue()).endsWith("password: ${DB_SHOP_PASSWORD}\n");
        Scope scope = Surroundings.of(document.file().sandbox(), null).newScope();
        assertThat(Databases.read(scope, document.file().path(), document.text().getValue())
                        .password())
                .isEqualTo(password);
        assertThat(scope.parameter("KEPT")).isEqualTo("yes");
        assertThat(Files.readAllLines(root.resolve(".gitignore"))).containsExactly("*.tmp", "sandbox.local.json");
    }

    @Test
    void aDroppedLoaderTakesTheFormatThatArrives() throws Exception {
        Files.createDirectories(root.resolve("db"));
        Path connection = Files.writeString(root.resolve("db/shop.dbc"), "dbms: sqlite\ndb_name: shop.db\n");
        GraphDocument graph = open(Samples.CHAIN.remove("Write"));
        dialogs.willAnswer("Output Table");
        TableActions.drop(
                graph,
                new TableActions.Table(connection, "people"),
                (label, loader) -> graph.edit(drawn -> drawn.add(label, loader, new Position(448, 0))
                        .connect(Flow.of("Middle", "out", label, "write"))));
        assertThat(graph.graph().component("people").type()).isEqualTo("output-table");
        assertThat(graph.problems().getValue()).isEmpty();
    }

    @Test
    void aComponentGetsTheFormatOfItsQuery() throws Exception {
        Files.createDirectories(root.resolve("db"));
        Files.writeString(root.resolve("db/shop.dbc"), "dbms: sqlite\ndb_name: shop.db\n");
        Files.createFile(root.resolve("shop.db"));
        GraphDocument graph = open(Graph.EMPTY.add(
                "Read",
                GraphComponent.of("input-table")
                        .withParameter("config-file", Value.of("$AI_DB/shop.dbc"))
                        .withParameter(
                                "select", Value.of("select rootpage as page from sqlite_master where ABLOCAL()"))));
        graph.reveal(Spot.of("Read"));
        assertThat(TableActions.canFetchFormat(graph)).isTrue();
        TableActions.fetchFormat(graph);
        assertThat(graph.valueOf(Setting.format("Read", "read")).text())
                .isEqualTo("record\n  decimal(\"|\") page = NULL;\nend");
        graph.set(this, Setting.parameter("Read", "select"), Value.of("delete from t"));
        TableActions.fetchFormat(graph);
        assertThat(told()).contains("only reads");
    }

    @Test
    void sqlIsSplitIntoColouredWords() {
        String sql = "SELECT max(a) -- it's\nfrom t where b = 'x''y' and :id > ${N}";
        assertThat(SqlWords.split(sql))
                .filteredOn(word -> word.kind() != Lexeme.Kind.PUNCTUATION && word.kind() != Lexeme.Kind.NAME)
                .extracting(word -> word.kind() + " " + sql.substring(word.offset(), word.end()))
                .containsExactly(
                        "KEYWORD SELECT",
                        "FUNCTION max",
                        "COMMENT -- it's",
                        "KEYWORD from",
                        "KEYWORD where",
                        "STRING 'x''y'",
                        "KEYWORD and",
                        "PARAMETER :id",
                        "PARAMETER $",
                        "PARAMETER {",
                        "PARAMETER N",
                        "PARAMETER }");
    }

    private ConnectionModel edit(String text) throws IOException {
        open(Graph.EMPTY);
        Files.createDirectories(root.resolve("db"));
        workbench.tabs().open(Files.writeString(root.resolve("db/shop.dbc"), text));
        document = (TextDocument) workbench.tabs().active().get();
        return new ConnectionModel(
                document,
                workbench.tabs().graph().get().services(),
                workbench.tabs().graph(),
                () -> {});
    }
}
