package headwater.cli.databases;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(
        named = MariadbServer.PROGRAM,
        matches = ".+",
        disabledReason = ".ci/run gives the path of mariadbd")
class MariadbTest extends Suite implements ServerCases {
    @Override
    Server start(Path folder) throws Exception {
        return new MariadbServer(folder);
    }

    @Test
    void aTableThatCannotRollBackNeedsAutocommit() throws Exception {
        Shop shop = shop();
        shop.sql(Shop.PEOPLE + " engine = MyISAM");
        assertThat(shop.load(0, List.of("1,a", "2,b", "1,c", "3,d"), "reject-threshold", "never-abort")
                        .run(1))
                .contains("MyISAM, which cannot roll back");
        assertThat(shop.people()).isEmpty();
        shop.set("Load", "autocommit", true).output("Bad", "Load.reject").run(0);
        assertThat(shop.people()).containsExactly("1,a", "2,b", "3,d");
        assertThat(shop.lines("Bad")).containsExactly("1,c");
    }

    @Test
    void aProcedureStopsTheRerunOnlyIfItCommitted() throws Exception {
        Shop shop = shop();
        shop.sql(
                Shop.PEOPLE,
                "create procedure p(commits int) begin insert into people values (1, 'a'); if commits then commit; end if; end");
        shop.add("Call", "run-sql", 0, "sql", "set @a = 1; call p($COMMITS)").failingIn(1);
        assertThat(shop.run(1, "-p", "COMMITS=0")).doesNotContain("committed");
        assertThat(shop.people()).isEmpty();
        assertThat(shop.run(1, "-p", "COMMITS=1")).contains("committed: Call: statements 1 to 2");
        shop.run(2, "-p", "COMMITS=1");
    }

    @Test
    void aDefinitionThatFailsStillCommitsWhatCameBefore() throws Exception {
        Shop shop = shop();
        shop.sql(Shop.PEOPLE);
        shop.add("Make", "run-sql", 1, "sql", Shop.PEOPLE);
        assertThat(shop.run(1)).doesNotContain("committed");
        assertThat(shop.load(0, Shop.people(1, 2)).run(1))
                .contains("committed: Load: records 1 to 2 for people in db/shop.dbc\n");
        assertThat(shop.people()).hasSize(2);
    }

    @Test
    void aZeroDateIsNotNull() throws Exception {
        Shop shop = shop();
        shop.sql("create table t (born date, seen datetime)", "insert into t values ('0000-00-00', '0000-00-00')");
        for (String column : List.of("born", "seen")) {
            assertThat(shop.clear()
                            .unload(0, "record date(\"YYYYMMDD\") " + column + " = NULL; end", "table", "t")
                            .run(1))
                    .contains("column " + column);
        }
    }
}
