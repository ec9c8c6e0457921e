package headwater.cli.databases;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresTest extends Suite implements ServerCases {
    @Override
    Server start(Path folder) throws Exception {
        return new PostgresServer(folder);
    }

    @Test
    void aViewIsLoadedWithoutCopyAndTextGoesIntoAnyType() throws Exception {
        Shop shop = shop();
        shop.sql("create table base (id numeric, name jsonb)", "create view people as select * from base");
        shop.load(0, List.of("1.50,{\"a\": 1}", "2,{", "3,"), "reject-threshold", "never-abort")
                .unload(1, Shop.PERSON, "select", "select id, name::text from people where name ? 'a'")
                .run(0);
        assertThat(shop.people()).containsExactly("1.50,{\"a\": 1}", "3,null");
        assertThat(shop.lines("Out")).containsExactly("1.50,{\"a\": 1}");
    }

    @Test
    void noDatabaseCommitsIfAnotherWouldRefuseTo() throws Exception {
        Shop shop = shop();
        shop.sql("create table people (id integer unique deferrable initially deferred, name text)");
        shop.write("db/local.dbc", "dbms: sqlite\ndb_name: local.db\n");
        shop.add("First", "run-sql", 0, "config-file", "db/local.dbc", "sql", Shop.PEOPLE)
                .load(1, List.of("1,a", "1,b"));
        assertThat(shop.run(1))
                .contains("cannot commit: db/shop.dbc: duplicate key")
                .doesNotContain("committed");
        assertThat(shop.gde(0, "db", "tables", "db/local.dbc")).isEmpty();
    }

    @Test
    void aReaderCannotWrite() throws Exception {
        Shop shop = shop();
        shop.sql(
                Shop.PEOPLE,
                "create function sneak() returns integer language sql as 'insert into people values (1) returning id'");
        assertThat(shop.unload(0, Shop.PERSON, "select", "select sneak() as id, 'a' as name")
                        .run(1))
                .contains("read-only");
    }

    @Test
    void anyDriverWorksFromItsJar() throws Exception {
        Shop shop = shop();
        String url = ((PostgresServer) shop.server).url();
        Path jar = Path.of(DriverManager.getDriver(url)
                .getClass()
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        shop.write(
                "db/shop.dbc",
                "dbms: jdbc\nurl: " + url + "\ndriver_jar: " + jar + "\nuser: shop\npassword: ${DB_PASSWORD}\n");
        commitNumberGoesOnAfterWhatIsCommittedAndKeepsItsRejects();
        shop.clear().sql("drop table people");
        anUpdateThatChangesNoRowInsertsOrIsAReject();
        shop.clear();
        aValueIsNeverRoundedOnItsWayInOrOut();
        shop.write("db/shop.dbc", "dbms: jdbc\nurl: jdbc:none:scott/hunter2@x\ndriver_jar: " + jar + "\n");
        assertThat(shop.gde(1, "db", "test", "db/shop.dbc"))
                .contains("no JDBC driver for its url")
                .doesNotContain("hunter2");
    }
}
