package headwater.components.database;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.Sql;
import headwater.components.session.Sessions;
import headwater.components.session.Use;
import headwater.components.values.Column;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Participant;
import headwater.runtime.operator.RunnableComponent;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the database components have alike. */
abstract class DatabaseComponent<S extends Use.Holder> implements RunnableComponent<S> {
    static final Parameter CONFIG_FILE = Parameter.connection(
                    "config-file", "The .dbc file that names the database, such as $AI_DB/shop.dbc.")
            .required();
    static final Parameter AUTOCOMMIT = Parameter.flag(
            "autocommit", false, "Whether it has a connection of its own, whose changes stay even if the job fails.");
    static final Parameter COMMIT_NUMBER = Parameter.integer(
            "commit-number",
            0,
            0,
            Long.MAX_VALUE,
            "Commits after every so many records, and a rerun goes on after them. With 0, all commit with the job.");

    @Override
    public final Participant.Maker participant() {
        return Sessions.MAKER;
    }

    /** A preview refuses a writer with or without consent, so it need not ask. */
    @Override
    public final @Nullable String reachesOutside(S settings) {
        return settings.use().writes() ? null : "queries " + settings.use().database();
    }

    /** @param table null if the component has none, or none is given */
    static Use use(CheckContext context, Use.Role role, @Nullable Setting table) {
        boolean autocommit = context.get(AUTOCOMMIT).flag();
        long commitNumber = role == Use.Role.LOADS ? context.get(COMMIT_NUMBER).integer() : 0;
        if (autocommit && commitNumber > 0) {
            throw context.get(COMMIT_NUMBER)
                    .invalid("with autocommit every batch is committed, so leave one of the two out");
        }
        return new Use(
                context.get(CONFIG_FILE).database(),
                role,
                autocommit,
                commitNumber,
                table == null ? "" : table.text().strip());
    }

    /** The table, or null if the SQL is given in its place. */
    static @Nullable Setting tableOr(CheckContext context, Parameter table, Parameter sql) {
        if (!context.get(sql).isSet()) {
            return context.get(table);
        }
        if (context.get(table).isSet()) {
            throw context.get(sql).invalid("give either " + table.name() + " or " + sql.name() + ", not both");
        }
        return null;
    }

    /** Throws unless all of the tables can be rolled back, or need not be. */
    static void requireTransactions(Link link, Use use, List<Sql> statements) throws SQLException {
        List<String> tables = new ArrayList<>(use.table().isEmpty() ? List.of() : List.of(use.table()));
        for (Sql statement : statements) {
            tables.addAll(statement.targets());
        }
        for (String table : tables) {
            link.expectChanges(table, !use.autocommit());
        }
    }

    /** The format of a port whose fields go with columns. */
    static Type columnar(CheckContext context, String port) {
        String objection = whyNotColumnar(context.format(port));
        if (objection != null) {
            throw context.invalidPort(port, objection);
        }
        return context.format(port);
    }

    static @Nullable String whyNotColumnar(Type format) {
        if (!(format instanceof RecordType record) || record.isUnion()) {
            return "its format must be a record, whose fields are named like the columns";
        }
        for (Column column : Column.of(format)) {
            if (!Types.isScalar(column.field().type())) {
                return "no column can hold the field " + column.name() + ", which is a "
                        + column.field().type().form();
            }
        }
        return null;
    }
}
