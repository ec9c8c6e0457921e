package headwater.cli.databases;

import static headwater.cli.databases.Shop.PEOPLE;
import static headwater.cli.databases.Shop.PERSON;
import static headwater.cli.databases.Shop.people;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Library;
import headwater.graph.check.Checker;
import headwater.graph.database.Dbms;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.job.Admission;
import headwater.runtime.job.Job;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.Start;
import headwater.runtime.journal.Disk;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What a job's failures leave in a database, and what its reruns then do. */
interface TransactionCases {
    /** With no key, so that a row that is loaded twice shows. */
    String HEAP = "create table people (id integer check (id > 0), name varchar(999))";

    Shop shop();

    @Test
    default void laterPhasesSeeChangesThatStillRollBack() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE, "insert into people values (9, 'old')");
        shop.add("Empty", "truncate-table", 0, "table", shop.pick("PEOPLE", "People", "shop.people"))
                .load(1, people(1, 3))
                .unload(2, PERSON, "select", "select * from people order by id")
                .failingIn(3)
                .run(1);
        assertThat(shop.people()).containsExactly("9,old");
        shop.write("Gate", "");
        shop.run(0);
        assertThat(shop.lines("Out")).isEqualTo(people(1, 3)).isEqualTo(shop.people());
    }

    @Test
    default void aReaderSeesItsTableAsThePhaseFoundIt() throws Exception {
        Shop shop = shop();
        shop.sql(HEAP);
        shop.load(0, people(1, 10_000)).run(0);
        shop.clear()
                .add("Unload", "input-table", 0, "table", "people")
                .format("Unload.read", PERSON)
                .add("Again", "output-table", 0, "table", "people")
                .flow("Unload.read", "Again.write")
                .run(0, "--cores", "1");
        assertThat(shop.sql("select count(*) from people")).containsExactly("20000");
        shop.clear()
                .add("Empty", "truncate-table", 0, "table", "people")
                .unload(0, PERSON, "table", "people")
                .run(0);
        assertThat(shop.lines("Out")).hasSize(20_000);
        assertThat(shop.people()).isEmpty();
    }

    @Test
    default void aCheckpointCommitsAndARestartSaysWhatItRepeats() throws Exception {
        Shop shop = shop();
        shop.sql(HEAP);
        shop.load(0, people(1, 2))
                .checkpoint(0)
                .add("More", "run-sql", 1, "sql", "insert into people values (3, 'person 3')")
                .failingIn(2)
                .run(1);
        assertThat(shop.people()).isEqualTo(people(1, 2));
        assertThat(shop.set("Load", "reject-threshold", "never-abort").run(2))
                .contains("Load: records 1 to 2 for people in db/shop.dbc");
        shop.write("Gate", "");
        shop.run(0, "--resume");
        assertThat(shop.people()).isEqualTo(people(1, 3));
    }

    @Test
    default void autocommitRowsSurviveAFailure() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE, "create table audit (id integer, name varchar(20))");
        shop.add("Began", "run-sql", 0, "sql", "insert into audit values (1, 'began')", "autocommit", true)
                .load(1, people(1, 3))
                .add("Note", "output-table", 2, "table", "audit", "autocommit", true)
                .input("Notes", PERSON, List.of("2,loaded"), "Note.write")
                .failingIn(3);
        assertThat(shop.run(1)).contains("committed: Note: its changes to db/shop.dbc");
        assertThat(shop.people()).isEmpty();
        assertThat(shop.sql("select * from audit order by id")).containsExactly("1,began", "2,loaded");
        shop.write("Gate", "");
        assertThat(shop.run(0)).contains("repeating what is committed: Began");
        assertThat(shop.sql("select id from audit order by id")).containsExactly("1", "1", "2", "2");
    }

    @Test
    default void commitNumberGoesOnAfterWhatIsCommittedAndKeepsItsRejects() throws Exception {
        Shop shop = shop();
        shop.sql(HEAP, "insert into people values (999, 'old')");
        List<String> lines = people(1, 50);
        lines.add(4, "0,tolerated");
        lines.add(29, "0,fatal");
        shop.add("Empty", "truncate-table", 0, "table", "people")
                .load(1, lines, "commit-number", 10, "reject-threshold", "use-limit-ramp", "limit", 1)
                .output("Bad", "Load.reject");
        assertThat(shop.run(1)).contains("record 30: ", "committed: Load: records 1 to 20 for people in db/shop.dbc\n");
        assertThat(shop.people()).isEqualTo(people(1, 19));

        lines.remove(29);
        lines.set(0, "1,another");
        shop.write("In", lines);
        assertThat(shop.run(1)).contains("those are not the same now", "--restart");
        shop.write("In", lines.subList(0, 3));
        assertThat(shop.run(1)).contains("there are now only 3");
        lines.set(0, "1,person 1");
        shop.write("In", lines);
        assertThat(shop.layout("Load", 1).set("Load", "table", "\"people\"").run(2))
                .contains("another database, table or layout");
        assertThat(shop.set("Load", "table", "people").run(0))
                .contains("going on after what is committed: Load: records 1 to 20");
        assertThat(shop.people()).isEqualTo(people(1, 50));
        assertThat(shop.lines("Bad")).containsExactly("0,tolerated");
        assertThat(shop.sql("select count(*) from headwater_commits")).containsExactly("0");
    }

    @Test
    default void aCommitThatCarriesOffWhatARerunWouldReadStopsIt() throws Exception {
        Shop shop = shop();
        shop.sql(HEAP, "insert into people values (1, 'a'), (2, 'b'), (3, 'c')");
        shop.add("Unload", "input-table", 0, "table", "people")
                .format("Unload.read", PERSON)
                .add("Empty", "truncate-table", 1, "table", "people")
                .add("Load", "output-table", 2, "table", "people", "commit-number", 2)
                .flow("Unload.read", "Load.write")
                .failingIn(3)
                .run(1);
        assertThat(shop.run(2)).contains("committed: Empty: the emptying of people", "committed: Load: records 1 to 2");
    }

    @Test
    default void aRollbackOrARestartSaysWhatStaysCommitted() throws Exception {
        Shop shop = shop();
        shop.sql(HEAP);
        shop.load(0, people(1, 25), "commit-number", 10).failingIn(1).run(1);
        assertThat(shop.run(1, "--restart")).contains("repeating what is committed: Load: records 1 to 20");
        assertThat(shop.people()).hasSize(40);
        shop.sql("delete from headwater_commits");
        assertThat(shop.run(2)).contains("headwater_commits no longer says so");
        assertThat(shop.gde(0, "rollback", "mp/main.mp")).contains("not undone, but committed: Load: records 1 to 20");
    }

    @Test
    default void aDefinitionRollsBackOrElseStopsTheRerun() throws Exception {
        Shop shop = shop();
        shop.sql(HEAP);
        shop.load(0, people(1, 3))
                .add("Make", "run-sql", 1, "sql", "create table if not exists extra (id integer)")
                .failingIn(2)
                .run(1);
        shop.write("Gate", "");
        if (shop.server.dbms() == Dbms.MARIADB) {
            assertThat(shop.run(2))
                    .contains(
                            "committed: Load: records 1 to 3 for people in db/shop.dbc; Make: statement 1 for db/shop.dbc");
            assertThat(shop.people()).hasSize(3);
            shop.sql("delete from people");
            shop.run(0, "--resume");
        } else {
            assertThat(shop.gde(0, "db", "tables", "db/shop.dbc")).isEqualTo("people\n");
            shop.run(0);
        }
        assertThat(shop.people()).isEqualTo(people(1, 3));
    }

    /** After the step that fails, none succeeds, as if the process had died there. */
    @Test
    default void aDeathAtAnyStepOfTheJournalNeverLoadsTwice() throws Exception {
        Shop shop = shop();
        shop.sql(HEAP);
        for (int commitNumber : List.of(0, 2)) {
            shop.clear().load(0, people(1, 5), "commit-number", commitNumber);
            int refusals = 0;
            for (int step = 0; !survives(shop, step); step++) {
                try {
                    assertThat(attempt(shop, new Disk(any -> {}))).isEqualTo(RunEvent.Status.OK);
                } catch (JobRefusal refusal) {
                    refusals++;
                    assertThat(refusal).hasMessageContaining("Load: records 1 to 5 for people in db/shop.dbc");
                    if (shop.people().isEmpty()) {
                        assertThat(refusal).hasMessageContaining("committed wholly or not at all");
                        assertThat(shop.server.dbms()).isNotEqualTo(Dbms.POSTGRESQL);
                        shop.run(0, "--resume");
                    }
                    shop.gde(0, "rollback", "mp/main.mp");
                }
                assertThat(shop.people()).as("after step %d", step).isEqualTo(people(1, 5));
                shop.sql("delete from people");
            }
            assertThat(refusals > 0).isEqualTo(commitNumber == 0);
            shop.sql("delete from people");
        }
    }

    private static boolean survives(Shop shop, int steps) throws IOException {
        shop.save();
        AtomicInteger taken = new AtomicInteger();
        try {
            return RunEvent.Status.OK
                    == attempt(shop, new Disk(step -> {
                        if (taken.incrementAndGet() > steps) {
                            throw new IOException("dead");
                        }
                    }));
        } catch (JobRefusal unstarted) {
            return false;
        }
    }

    private static RunEvent.Status attempt(Shop shop, Disk disk) {
        Sandbox sandbox = new Sandbox(shop.folder, shop.environment);
        return Admission.admit(
                        new JobFiles(sandbox, "main"),
                        Start.CAREFULLY,
                        new JobOptions(2, 64 << 20),
                        disk,
                        computed -> new Checker(Library.catalog(), sandbox)
                                .check(shop.graph, Arguments.NONE)
                                .resolved()
                                .orElseThrow())
                .run(progress -> {})
                .status();
    }

    @Test
    default void aJobKilledInMidLoadLeavesNothing() throws Exception {
        interrupt(shop(), 0, false);
    }

    @Test
    default void aJobKilledInMidLoadGoesOnAfterItsCommits() throws Exception {
        interrupt(shop(), 1000, false);
    }

    /** The job reads a pipe that is left open, and the reject of its first record shows that the database has rows. */
    static void interrupt(Shop shop, int commitNumber, boolean killsServer) throws Exception {
        shop.sql(HEAP);
        List<String> lines = new ArrayList<>(List.of("0,refused"));
        people(1, 8500).forEach(person -> lines.add(person + ".".repeat(900)));
        shop.load(0, lines, "commit-number", commitNumber, "reject-threshold", "never-abort")
                .output("Bad", "Load.reject");
        shop.write("events", "");
        boolean isServerDead = false;
        Process job = shop.set("In", "url", "/dev/stdin").spawn();
        try {
            job.getOutputStream().write((String.join("\n", lines.subList(0, 8000)) + "\n").getBytes(UTF_8));
            job.getOutputStream().flush();
            Shop.await(() -> !job.isAlive()
                    || String.join("", shop.lines("events")).contains("\"to\":\"Bad.write\",\"records\":1"));
            assertThat(job.isAlive()).as("%s", shop.lines("said")).isTrue();
            if (killsServer) {
                shop.server.kill();
                isServerDead = true;
                job.getOutputStream().close();
                assertThat(job.waitFor()).isEqualTo(1);
                assertThat(String.join("\n", shop.lines("said")))
                        .contains("lost the connection to db/shop.dbc")
                        .doesNotContain("s3cret", "\tat ");
            }
        } finally {
            job.destroyForcibly().waitFor();
            if (isServerDead) {
                shop.server.start();
            }
        }
        int committed = shop.people().size();
        assertThat(committed).isBetween(commitNumber == 0 ? 0 : commitNumber - 1, commitNumber == 0 ? 0 : 8000);
        shop.set("In", "url", "In").run(0);
        assertThat(shop.people()).isEqualTo(lines.subList(1, lines.size()));
        assertThat(shop.lines("Bad")).containsExactly("0,refused");
    }

    @Test
    default void cancellingStopsAStatement() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE);
        shop.load(0, people(1, 3))
                .add(
                        "Slow",
                        "run-sql",
                        1,
                        "sql",
                        shop.pick(
                                "with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n",
                                "select pg_sleep(600)",
                                "select sleep(600)"));
        Sandbox sandbox = new Sandbox(shop.folder, shop.environment);
        Job job = Admission.admit(
                new JobFiles(sandbox, "main"),
                Start.CAREFULLY,
                new JobOptions(2, 64 << 20),
                Disk.PLAIN,
                computed -> new Checker(Library.catalog(), sandbox)
                        .check(shop.graph, Arguments.NONE)
                        .resolved()
                        .orElseThrow());
        RunEvent finish = job.run(progress -> {
            if ("1".equals(progress.phase())) {
                job.cancel();
            }
        });
        assertThat(finish.status()).isEqualTo(RunEvent.Status.CANCELLED);
        // Its locks are gone too, or this would wait for them.
        shop.sql("insert into people values (1, 'next')");
        assertThat(shop.people()).containsExactly("1,next");
    }
}
