package headwater.cli.databases;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What only a database with a server can do to a job. */
interface ServerCases {
    Shop shop();

    @Test
    default void aServerKilledInMidLoadKeepsNothing() throws Exception {
        TransactionCases.interrupt(shop(), 0, true);
    }

    @Test
    default void aServerKilledInMidLoadKeepsItsCommits() throws Exception {
        TransactionCases.interrupt(shop(), 1000, true);
    }

    @Test
    default void aWrongPasswordIsSaidAndNotShown() throws Exception {
        Shop shop = shop();
        assertThat(shop.gde(0, "db", "test", "db/shop.dbc"))
                .startsWith("Connected to " + shop.server.dbms().title());
        shop.environment.put("DB_PASSWORD", "wr0ng-one");
        String refusal = shop.pick("", "password authentication failed", "Access denied");
        assertThat(shop.gde(1, "db", "test", "db/shop.dbc"))
                .contains("cannot connect to db/shop.dbc", refusal)
                .doesNotContain("wr0ng");
        assertThat(shop.load(0, Shop.people(1, 1)).run(1))
                .contains("cannot connect to db/shop.dbc", refusal)
                .doesNotContain("wr0ng");
    }

    @Test
    default void aPasswordReachesNoFileOfTheJob() throws Exception {
        Shop shop = shop();
        shop.sql(Shop.PEOPLE);
        shop.environment.clear();
        shop.load(0, Shop.people(1, 3), "commit-number", 2)
                .checkpoint(0)
                .add(
                        "Leak",
                        "run-sql",
                        1,
                        "sql",
                        "insert into people values ('$DB_PASSWORD', 'x')",
                        "maximum-errors",
                        1)
                .output("Log", "Leak.log")
                .add("Fail", "run-sql", 2, "sql", "insert into people values ('$DB_PASSWORD', 'x')");
        assertThat(shop.run(1, "-p", "DB_PASSWORD=" + Server.PASSWORD, "--events", "events"))
                .contains("********")
                .doesNotContain("s3cret");
        shop.gde(0, "deploy", "mp/main.mp", "-p", "DB_PASSWORD=" + Server.PASSWORD);
        try (Stream<Path> files = Files.walk(shop.folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, ISO_8859_1)).as("%s", file).doesNotContain("s3cret");
            }
        }
    }
}
