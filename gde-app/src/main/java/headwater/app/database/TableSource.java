package headwater.app.database;

import static java.util.Objects.requireNonNull;

import headwater.app.document.GraphDocument;
import headwater.app.document.Services;
import headwater.components.database.InputTable;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.graph.database.Database;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Databases;
import headwater.graph.parameters.Scope;
import headwater.project.tables.Explorer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A table or query that the user has pointed at. Nothing connects until it is {@linkplain #describe described}.
 *
 * @param connection the path of the .dbc file, which like the table or query may hold parameters
 */
public record TableSource(String title, Surroundings surroundings, Value connection, Value rows, boolean isQuery) {
    private static final String CONFIG_FILE = "config-file";
    private static final String TABLE = "table";
    private static final String SELECT = "select";

    /**
     * What the database says of it.
     *
     * @param select the query for its records
     */
    public record Described(TableSource source, Database database, String select, String dml, Type format) {}

    /** A table of the sandbox tree. */
    public static TableSource of(Surroundings surroundings, Path connection, String table) {
        return new TableSource(
                table,
                surroundings,
                Value.of(surroundings.sandbox().portable(connection)),
                Value.of(table.replace("$", "\\$")),
                false);
    }

    /** That of the one component that is selected, if it names a table or reads a query. */
    public static Optional<TableSource> selectedIn(GraphDocument document) {
        return document.selection()
                .get()
                .onlyComponent()
                .filter(document.graph().components()::containsKey)
                .flatMap(label -> {
                    Map<String, Value> given = requireNonNull(
                                    document.graph().components().get(label))
                            .parameters();
                    Value connection = given.get(CONFIG_FILE);
                    Value rows = given.containsKey(TABLE) ? given.get(TABLE) : given.get(SELECT);
                    return connection == null || rows == null
                            ? Optional.empty()
                            : Optional.of(new TableSource(
                                    label, Surroundings.of(document), connection, rows, !given.containsKey(TABLE)));
                });
    }

    /** Connects, so it is not for the window's thread. */
    public Described describe() {
        Scope scope = surroundings.newScope();
        Database database = Surroundings.explained(
                scope,
                () -> Databases.read(
                        scope,
                        surroundings.sandbox().resolve(scope.text(connection).strip())));
        String text = Surroundings.explained(
                scope, () -> isQuery ? scope.sql(rows, database.dbms()).text() : scope.text(rows));
        String query = isQuery ? InputTable.serial(text, database.dbms()) : "";
        if (query == null) {
            throw new IllegalArgumentException("Its select must be one statement that only reads.");
        }
        try (Explorer explorer = new Explorer(database)) {
            String dml = isQuery ? explorer.formatOfQuery(query) : explorer.format(text);
            Type format = scope.dml().format(Source.of(dml));
            return new Described(this, database, isQuery ? query : explorer.queryOf(text, format), dml, format);
        }
    }

    /** Describes it in the background, and gives the result on the window's thread, or tells why there is none. */
    public void describe(Services services, Consumer<Described> taker) {
        services.dialogs()
                .tellIfFails(
                        "Could not read " + title,
                        services.background().scan(this::describe).thenAccept(taker));
    }

    /** A component of that type for the table. */
    public GraphComponent component(String type) {
        return GraphComponent.of(type).withParameter(CONFIG_FILE, connection).withParameter(TABLE, rows);
    }
}
