package headwater.components.database;

import com.google.auto.service.AutoService;
import headwater.components.jdbc.Sql;
import headwater.components.jdbc.Table;
import headwater.components.session.Use;
import headwater.components.shared.Log;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.runtime.operator.Plan;
import java.util.List;

/** Empties a table. */
@AutoService(Component.class)
public final class TruncateTable extends DatabaseComponent<TruncateTable.Settings> {
    private static final Parameter TABLE = Parameter.text("table", "The table, such as orders or sales.orders.")
            .required();

    private static final Declaration DECLARATION = Declaration.program(
                    "truncate-table", "Truncate Table", Category.DATABASE)
            .summary("Removes every row of a database table.")
            .help("""
                    Put it in an earlier phase than the load that fills the table again. If the job fails before its \
                    next checkpoint the rows come back, so on a database whose TRUNCATE would commit it uses DELETE.""")
            .parameters(CONFIG_FILE, TABLE, AUTOCOMMIT)
            .with(Log.part())
            .serial()
            .showing(TABLE)
            .build();

    public record Settings(Use use) implements Use.Holder {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(use(context, Use.Role.TRUNCATES, context.get(TABLE)));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        Use use = settings.use();
        SqlScript.plan(plan, use, 0, false, link -> {
            requireTransactions(link, use, List.of());
            String sql = link.dialect.emptying(use.autocommit())
                    + Table.find(link, use.table()).quoted();
            return Sql.split(sql, use.database().dbms());
        });
    }
}
