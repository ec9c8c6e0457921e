package headwater.components.database;

import com.google.auto.service.AutoService;
import headwater.components.jdbc.Sql;
import headwater.components.session.Use;
import headwater.components.shared.Log;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.runtime.operator.Plan;
import java.util.List;

/** Runs SQL statements. */
@AutoService(Component.class)
public final class RunSql extends DatabaseComponent<RunSql.Settings> {
    private static final Parameter SQL = Parameter.sql(
                    "sql", "The statements, with semicolons between them, or a file of them.")
            .required();
    private static final Parameter MAXIMUM_ERRORS = Parameter.integer(
            "maximum-errors", 0, 0, Long.MAX_VALUE, "How many statements may fail before the job does.");
    private static final Parameter IGNORE_DROP_TABLE_ERRORS = Parameter.flag(
            "ignore-drop-table-errors", false, "Whether a DROP TABLE that fails is passed over, and not counted.");

    private static final Declaration DECLARATION = Declaration.program("run-sql", "Run SQL", Category.DATABASE)
            .summary("Runs SQL statements in order.")
            .help("""
                    Its phase places it before or after the loads. The statements commit at the job's next checkpoint \
                    or its end, so COMMIT and what cannot run in a transaction, such as VACUUM, need autocommit. A \
                    failure that is tolerated goes to the log.""")
            .parameters(CONFIG_FILE, SQL, MAXIMUM_ERRORS, IGNORE_DROP_TABLE_ERRORS, AUTOCOMMIT)
            .with(Log.part())
            .serial()
            .showing(SQL)
            .build();

    public record Settings(Use use, List<Sql> statements, long mostErrors, boolean ignoresDrops)
            implements Use.Holder {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Use use = use(context, Use.Role.RUNS_SQL, null);
        List<Sql> statements = Statements.of(context, SQL);
        boolean isLeftOpen = false;
        for (Sql statement : statements) {
            Statements.requireUnbound(context, SQL, statement);
            if (statement.controlsTransaction() && !use.autocommit()) {
                throw context.get(SQL)
                        .invalid("the job begins and ends its own transactions; remove \"" + statement.opening()
                                + "\", or set autocommit=true");
            }
            isLeftOpen = statement.controlsTransaction() ? statement.startsWith("begin", "start", "set") : isLeftOpen;
        }
        if (isLeftOpen) {
            throw context.get(SQL).invalid("it begins a transaction that it does not end");
        }
        return new Settings(
                use,
                statements,
                context.get(MAXIMUM_ERRORS).integer(),
                context.get(IGNORE_DROP_TABLE_ERRORS).flag());
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        SqlScript.plan(
                plan, settings.use(), settings.mostErrors(), settings.ignoresDrops(), link -> settings.statements());
    }
}
