package headwater.components.database;

import com.google.auto.service.AutoService;
import headwater.components.jdbc.Dialect;
import headwater.components.jdbc.Sql;
import headwater.components.rows.Query;
import headwater.components.session.Use;
import headwater.components.shared.Log;
import headwater.dml.type.Type;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.graph.database.Dbms;
import headwater.runtime.operator.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unloads a table or a query. */
@AutoService(Component.class)
public final class InputTable extends DatabaseComponent<InputTable.Settings> {
    private static final Parameter TABLE =
            Parameter.text("table", "The table or view, such as orders or sales.orders.");
    private static final Parameter SELECT = Parameter.sql("select", "A query, in place of a table.");
    private static final Parameter MAX_ROWS = Parameter.integer(
            "max-rows", 0, 0, Integer.MAX_VALUE, "The most rows that each partition reads; 0 for all.");
    private static final Parameter ABLOCAL_EXPR = Parameter.sql(
            "ablocal-expr",
            "The SQL condition that picks a partition's rows, such as id % number_of_partitions() = this_partition().");

    private static final Declaration DECLARATION = Declaration.dataset("input-table", "Input Table")
            .summary("Reads the rows of a database table or query.")
            .help("""
                    Each field takes the column of its name, in any case, and no value is rounded or cut. The rows are \
                    as they were when the phase began, with the changes of the job's earlier phases.

                    In a parallel layout every partition runs the query, with ABLOCAL() replaced by ablocal-expr. \
                    ABLOCAL(column) needs no expression: it shares the rows out by that column.""")
            .ports(Port.output("read", "A record for each row."))
            .parameters(CONFIG_FILE, TABLE, SELECT, MAX_ROWS, ABLOCAL_EXPR, AUTOCOMMIT)
            .with(Log.part())
            .showing(TABLE)
            .build();

    /** What it runs with. The SQL is, for each partition, the query; or, with a table, its condition if it has one */
    public record Settings(Use use, List<String> sql, long mostRows) implements Use.Holder {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Setting table = tableOr(context, TABLE, SELECT);
        Use use = use(context, Use.Role.UNLOADS, table);
        Sql condition = context.get(ABLOCAL_EXPR).isSet() ? query(context, ABLOCAL_EXPR) : null;
        Sql select = table == null ? query(context, SELECT) : null;
        int partitions = context.partitions();
        if (select != null && condition != null && !select.mentions(Ablocal.NAME)) {
            throw context.get(SELECT).invalid("it has no ABLOCAL() for ablocal-expr to replace");
        }
        if (partitions > 1 && condition != null && !condition.mentions(Ablocal.PARTITION)) {
            throw context.get(ABLOCAL_EXPR)
                    .invalid("without this_partition(), every partition would read the same rows");
        }
        List<String> sql = new ArrayList<>();
        for (int partition = 0; partition < partitions; partition++) {
            String own = new Ablocal(Dialect.of(use.database().dbms()), condition, partition, partitions).in(select);
            if (own == null) {
                throw context.get(table == null ? SELECT : TABLE)
                        .invalid("each of the " + partitions + " partitions would read every row; "
                                + (table == null ? "put ABLOCAL(column) in its where clause, or ABLOCAL() and " : "")
                                + "give ablocal-expr a value");
            }
            sql.add(own);
        }
        columnar(context, "read");
        return new Settings(use, sql, context.get(MAX_ROWS).integer());
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        Use use = settings.use();
        Type format = plan.layout("read").type();
        String own = settings.sql().get(plan.partition());
        Unloader.plan(
                plan,
                use,
                link -> Query.start(
                        link,
                        use.table().isEmpty() ? own : Query.of(link, use.table(), format, own),
                        format,
                        settings.mostRows()));
    }

    /** A query as it is in a serial layout, with no ablocal-expr; null unless the text is one statement that only reads. */
    public static @Nullable String serial(String select, Dbms dbms) {
        List<Sql> statements = Sql.split(select, dbms);
        return statements.size() == 1 && onlyReads(statements.get(0))
                ? new Ablocal(Dialect.of(dbms), null, 0, 1).in(statements.get(0))
                : null;
    }

    private static boolean onlyReads(Sql sql) {
        return !sql.writes() && !sql.definesData() && !sql.controlsTransaction();
    }

    private static Sql query(CheckContext context, Parameter parameter) {
        Sql sql = Statements.only(context, parameter, Statements.of(context, parameter));
        Statements.requireUnbound(context, parameter, sql);
        if (!onlyReads(sql)) {
            throw context.get(parameter)
                    .invalid("Input Table only reads; use Run SQL or Join with DB to change or lock rows");
        }
        return sql;
    }
}
