package headwater.components.database;

import headwater.components.jdbc.Sql;
import headwater.components.rows.FieldSql;
import headwater.components.values.Column;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Types;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import headwater.graph.database.Dbms;
import headwater.graph.database.SqlToken;
import headwater.graph.database.SqlToken.Form;
import java.util.ArrayList;
import java.util.List;

/** Checks the SQL of a parameter, as far as that can be done without its database. */
final class Statements {
    private Statements() {}

    /** One or more. */
    static List<Sql> of(CheckContext context, Parameter parameter) {
        Setting setting = context.get(parameter);
        List<Sql> statements = Sql.split(
                setting.text(),
                context.get(DatabaseComponent.CONFIG_FILE).database().dbms());
        if (statements.isEmpty()) {
            throw setting.invalid("it holds no statement");
        }
        List<SqlToken> last = statements.get(statements.size() - 1).tokens();
        if (last.get(last.size() - 1).form() == Form.UNCLOSED) {
            throw setting.invalid("a quote is never closed, in statement " + statements.size());
        }
        return statements;
    }

    /** For SQL that has no record to take values from. SQLite would bind NULL, and say nothing. */
    static void requireUnbound(CheckContext context, Parameter parameter, Sql statement) {
        if (context.get(DatabaseComponent.CONFIG_FILE).database().dbms() == Dbms.SQLITE
                && (!statement.fields().isEmpty() || statement.mentions("?"))) {
            throw context.get(parameter)
                    .invalid("there is no record to bind values from; a parameter is written $NAME");
        }
    }

    /** Statements that are run for each record of a port; none if the parameter has no value. */
    static List<FieldSql> bound(CheckContext context, Parameter parameter, String port) {
        Setting setting = context.get(parameter);
        List<FieldSql> bound = new ArrayList<>();
        for (Sql statement : setting.isSet() ? of(context, parameter) : List.<Sql>of()) {
            Dbms dbms = context.get(DatabaseComponent.CONFIG_FILE).database().dbms();
            if (statement.mentions("?") && dbms != Dbms.POSTGRESQL) {
                throw setting.invalid("bind a field as :name, not with a question mark");
            }
            if (statement.controlsTransaction() || statement.definesData()) {
                throw setting.invalid(
                        "a statement that is run for each record cannot commit or define tables; use Run SQL");
            }
            List<Column> fields = new ArrayList<>();
            for (String name : statement.fields()) {
                fields.add(field(setting, name, Column.of(context.format(port))));
                context.derivation().sends(fields.get(fields.size() - 1).name());
            }
            bound.add(new FieldSql(statement, fields));
        }
        return bound;
    }

    static <T> T only(CheckContext context, Parameter parameter, List<T> statements) {
        if (statements.size() != 1) {
            throw context.get(parameter).invalid("expected one statement, not " + statements.size());
        }
        return statements.get(0);
    }

    static List<Sql> unbound(List<FieldSql> statements) {
        List<Sql> plain = new ArrayList<>();
        for (FieldSql statement : statements) {
            plain.add(statement.sql());
        }
        return plain;
    }

    private static Column field(Setting setting, String name, List<Column> fields) {
        Column found = null;
        List<String> names = new ArrayList<>();
        for (Column field : fields) {
            names.add(field.name());
            if (field.name().equals(name) || (found == null && field.name().equalsIgnoreCase(name))) {
                found = field;
            }
        }
        if (found == null) {
            throw setting.invalid("the input has no field '" + name + "'" + Suggestions.hint(name, names));
        }
        if (!Types.isScalar(found.field().type())) {
            throw setting.invalid(
                    "the field " + name + " is a " + found.field().type().form() + ", which cannot be bound");
        }
        return found;
    }
}
