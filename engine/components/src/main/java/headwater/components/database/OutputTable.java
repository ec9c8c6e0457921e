package headwater.components.database;

import com.google.auto.service.AutoService;
import headwater.components.loading.Action;
import headwater.components.loading.Loader;
import headwater.components.rows.FieldSql;
import headwater.components.session.Use;
import headwater.components.shared.Rejects;
import headwater.dml.codec.RecordLayout;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;
import java.util.List;

/** Loads a table. */
@AutoService(Component.class)
public final class OutputTable extends DatabaseComponent<OutputTable.Settings> {
    private static final Parameter TABLE = Parameter.text("table", "The table, such as orders or sales.orders.");
    private static final Parameter INSERT = Parameter.sql(
            "insert", "In place of a table: one or more statements to run for each record, with its fields as :name.");

    private static final Declaration DECLARATION = Declaration.dataset("output-table", "Output Table")
            .summary("Adds a row to a database table for each record.")
            .help("""
                    Each field goes to the column of its name, in any case, and other columns take their defaults. A \
                    row that the database refuses, or a value that its column would round, is a reject.

                    The rows commit at the job's next checkpoint or its end, and roll back if it fails.""")
            .ports(Port.input("write", "The records to load.").several())
            .parameters(CONFIG_FILE, TABLE, INSERT, COMMIT_NUMBER, AUTOCOMMIT)
            .with(Rejects.of("write"))
            .showing(TABLE)
            .build();

    public record Settings(Use use, List<FieldSql> inserts, Threshold threshold) implements Use.Holder {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Setting table = tableOr(context, TABLE, INSERT);
        Use use = use(context, Use.Role.LOADS, table);
        if (table != null) {
            columnar(context, "write");
        }
        return new Settings(use, Statements.bound(context, INSERT, "write"), Rejects.threshold(context));
    }

    @Override
    public long memoryWanted(Settings settings) {
        return Loader.MEMORY_WANTED;
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        RecordLayout layout = plan.layout("write");
        Loader.plan(plan, "write", settings.use(), settings.threshold(), link -> {
            requireTransactions(link, settings.use(), Statements.unbound(settings.inserts()));
            return settings.inserts().isEmpty()
                    ? Action.into(link, settings.use().table(), layout)
                    : Action.inserting(link, settings.inserts(), layout);
        });
    }
}
