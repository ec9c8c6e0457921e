package headwater.cli.databases;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SqliteTest extends Suite {
    @Override
    Server start(Path folder) {
        return new SqliteFile();
    }

    @Test
    void onlyRunSqlMakesAFile() throws Exception {
        Shop shop = shop();
        shop.write(
                "db/shop.dbc", "\uFEFF# Ours.\r\nDBMS : SQLite  # embedded\r\n\r\ndb_name: \"$AI_SERIAL/new/shop.db\"");
        assertThat(shop.gde(1, "db", "test", "db/shop.dbc")).contains("there is no file");
        assertThat(shop.load(1, Shop.people(1, 1)).run(1)).contains("there is no file");
        shop.add("Make", "run-sql", 0, "sql", Shop.PEOPLE).save();
        shop.gde(0, "check", "mp/main.mp");
        assertThat(shop.folder.resolve("data")).doesNotExist();
        shop.run(0);
        assertThat(shop.gde(0, "db", "test", "db/shop.dbc", "people")).startsWith("Connected to SQLite");
    }

    @Test
    void aCommitThatIsRefusedUndoesTheFilesToo() throws Exception {
        Shop shop = shop();
        shop.sql(
                "create table ids (id integer primary key)",
                "create table people (id integer references ids deferrable initially deferred, name text)");
        assertThat(shop.load(0, Shop.people(1, 1)).output("Bad", "Load.reject").run(1))
                .contains("cannot commit", "FOREIGN KEY");
        assertThat(shop.folder.resolve("Bad")).doesNotExist();
        shop.sql("insert into ids values (1)");
        shop.run(0);
        assertThat(shop.people()).hasSize(1);
    }

    @Test
    void aConflictThatEndsTheTransactionIsNoMereReject() throws Exception {
        Shop shop = shop();
        shop.sql("create table people (id integer primary key on conflict rollback, name text)");
        shop.load(0, List.of("1,a", "1,b", "2,c"), "reject-threshold", "never-abort")
                .run(1);
        assertThat(shop.people()).isEmpty();
    }

    @Test
    void sumsOfDecimalsAreDecimalsAndIllegalTextIsRefused() throws Exception {
        Shop shop = shop();
        shop.sql(Shop.PEOPLE);
        shop.unload(0, "record decimal(\"\\n\".2) total; end", "select", "select 0.1 + 0.2 as total")
                .run(0);
        assertThat(shop.lines("Out")).containsExactly("0.30");
        assertThat(shop.clear()
                        .unload(0, Shop.PERSON, "select", "select 1 as id, cast(x'61ff' as text) as name")
                        .run(1))
                .contains("not UTF-8");
    }

    @Test
    void aFaultyConnectionFileIsNamedWithoutItsPassword() throws Exception {
        Shop shop = shop();
        shop.load(0, Shop.people(1, 1));
        Map<String, String> faults = Map.of(
                "dbms: oracle", "db/shop.dbc:1:1: dbms must be",
                "dbms: mariadb\npasword: hunter2", "password",
                "dbms: mariadb\npassword hunter2", "db/shop.dbc:2:1: expected key: value",
                "dbms: mariadb\npassword: a$hunter2", "write \\$ for a dollar sign",
                "dbms: postgresql\ndb_name: x", "db_nodes needs a value",
                "dbms: postgresql\npassword: ${UNSET}", "no parameter is named UNSET",
                "dbms: sqlite\ndb_name: x\nuser: me", "user has no meaning");
        for (Map.Entry<String, String> fault : faults.entrySet()) {
            shop.write("db/shop.dbc", fault.getKey());
            assertThat(shop.gde(2, "db", "test", "db/shop.dbc"))
                    .contains(fault.getValue())
                    .doesNotContain("hunter2");
            assertThat(shop.run(2)).contains("db/shop.dbc:").doesNotContain("hunter2");
        }
    }

    @Test
    void aGraphThatSpellsOutAPasswordIsNotDeployed() throws Exception {
        Shop shop = shop();
        shop.write("db/other.dbc", "dbms: mariadb\npassword: \"${PASS}\" # from the graph\n");
        shop.load(0, Shop.people(1, 1));
        shop.graph = shop.graph.declare("PASS", GraphParameter.of(Value.of("hunter2"), ""));
        shop.save();
        assertThat(shop.gde(2, "deploy", "mp/main.mp")).contains("spells out the secret PASS");
    }
}
