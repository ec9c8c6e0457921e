package headwater.components.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Sql;
import headwater.components.session.Progress;
import headwater.components.session.Session;
import headwater.components.session.Sessions;
import headwater.components.session.Use;
import headwater.components.session.Writing;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Plan;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs statements in order, in one turn at the connection. */
final class SqlScript {
    private static final int FETCHED_ROWS = 100;

    private final Use use;
    private final Progress progress;
    private final String label;
    private final long mostErrors;
    private final boolean ignoresDrops;
    private final List<String> tolerated = new ArrayList<>();
    private long errors;

    private SqlScript(Use use, Progress progress, String label, long mostErrors, boolean ignoresDrops) {
        this.use = use;
        this.progress = progress;
        this.label = label;
        this.mostErrors = mostErrors;
        this.ignoresDrops = ignoresDrops;
    }

    static void plan(Plan plan, Use use, long mostErrors, boolean ignoresDrops, Session.Work<List<Sql>> source) {
        Writing writing = Sessions.writing(plan);
        SqlScript script = new SqlScript(use, writing.progress, plan.host().componentName(), mostErrors, ignoresDrops);
        plan.script().then(context -> {
            try {
                writing.hold(context, link -> script.runAll(link, source.call(link)));
            } finally {
                for (String message : script.tolerated) {
                    plan.host().log("error", message);
                }
            }
            if (script.errors > 0) {
                context.tally("statements failed", script.errors);
            }
        });
    }

    private boolean runAll(Link link, List<Sql> statements) throws SQLException {
        long earlier = progress.resume();
        progress.session().leaveTransaction(progress);
        long digest = 0;
        for (int index = 0; index < statements.size(); index++) {
            Sql statement = statements.get(index);
            byte[] text = statement.text().getBytes(UTF_8);
            digest += Progress.digest(text, 0, text.length);
            if (index >= earlier) {
                run(link, statement, index + 1, digest);
            } else if (statement.isSetting()) {
                execute(link, statement);
            }
            if (index + 1 == Math.min(earlier, statements.size())) {
                progress.requireSame(index + 1, digest);
            }
        }
        return true;
    }

    private void run(Link link, Sql statement, int number, long digest) throws SQLException {
        String name = use.role() == Use.Role.RUNS_SQL ? "statement " + number + " (" + statement.opening() + "): " : "";
        if (progress.needsRepeating() && statement.controlsTransaction()) {
            throw new JobFailure(
                    name + "SQLite has one transaction at a time, and the job's is open; put a checkpoint before this");
        }
        boolean isIgnored = ignoresDrops && statement.dropsTable();
        Link.Work<Boolean> work = () -> {
            execute(link, statement);
            progress.reach(
                    number,
                    digest,
                    !statement.isSetting() && (statement.writes() || !statement.startsWith("select")),
                    Map.of());
            return true;
        };
        try {
            DatabaseComponent.requireTransactions(link, use, List.of(statement));
            if (!use.autocommit() && link.dialect.mayCommit(link.connection(), statement)) {
                String deed = label + ": statement " + number + " (" + statement.opening() + ") for " + use.database();
                progress.session().runMayCommit(use.database().masker().apply(deed), statement.definesData(), work);
            } else if ((isIgnored || errors < mostErrors)
                    && !statement.startsWith("savepoint", "release", "rollback")) {
                link.attempt(work);
            } else {
                work.call();
            }
        } catch (SQLException problem) {
            if (link.isLost(problem) || (!isIgnored && ++errors > mostErrors)) {
                throw link.failure(name, problem);
            }
            tolerated.add(name + link.reason(problem));
            progress.reach(number, digest, false, Map.of());
            return;
        }
        if (progress.needsRepeating()) {
            progress.session()
                    .repeatAfterRollback(new RecordBuffer(1, 0), (again, unused) -> execute(again, statement));
        }
    }

    /** A query is read to its end, since that is what runs the functions in it. */
    private static void execute(Link link, Sql sql) throws SQLException {
        try (Statement statement = link.connection().createStatement()) {
            statement.setFetchSize(FETCHED_ROWS);
            if (statement.execute(sql.text())) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    // Its rows go nowhere.
                }
            }
        }
    }
}
