package headwater.components.database;

import com.google.auto.service.AutoService;
import headwater.components.jdbc.Sql;
import headwater.components.loading.Action;
import headwater.components.loading.Loader;
import headwater.components.rows.FieldSql;
import headwater.components.session.Use;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;
import java.util.List;

/** Updates rows, and inserts those that are missing. */
@AutoService(Component.class)
public final class UpdateTable extends DatabaseComponent<UpdateTable.Settings> {
    private static final Parameter UPDATE_SQL = Parameter.sql(
                    "update-sql", "The statement to run for each record, with its fields as :name.")
            .required();
    private static final Parameter INSERT_SQL =
            Parameter.sql("insert-sql", "What to run for a record whose update changed no row.");
    private static final Parameter NO_ACTIONS_OK =
            Parameter.flag("no-actions-ok", false, "Whether a record may change no row. If not, it is a reject.");

    private static final Declaration DECLARATION = Declaration.program(
                    "update-table", "Update Table", Category.DATABASE)
            .summary("Updates rows for each record, and can insert where there is none.")
            .help("""
                    Records are taken in order, so each sees the changes of those before it. update-sql may be any \
                    statement that changes rows, such as a delete. A record that the database refuses is a reject.

                    The changes commit at the job's next checkpoint or its end, and roll back if it fails.""")
            .ports(Common.IN)
            .parameters(CONFIG_FILE, UPDATE_SQL, INSERT_SQL, NO_ACTIONS_OK, COMMIT_NUMBER, AUTOCOMMIT)
            .with(Rejects.of("in"))
            .showing(UPDATE_SQL)
            .build();

    public record Settings(Use use, FieldSql update, List<FieldSql> inserts, boolean mayDoNothing, Threshold threshold)
            implements Use.Holder {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(
                use(context, Use.Role.LOADS, null),
                Statements.only(context, UPDATE_SQL, Statements.bound(context, UPDATE_SQL, "in")),
                Statements.bound(context, INSERT_SQL, "in"),
                context.get(NO_ACTIONS_OK).flag(),
                Rejects.threshold(context));
    }

    @Override
    public long memoryWanted(Settings settings) {
        return Loader.MEMORY_WANTED;
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        Loader.plan(plan, "in", settings.use(), settings.threshold(), link -> {
            List<Sql> all = Statements.unbound(settings.inserts());
            all.add(settings.update().sql());
            requireTransactions(link, settings.use(), all);
            return Action.updating(
                    link, settings.update(), settings.inserts(), settings.mayDoNothing(), plan.layout("in"));
        });
    }
}
