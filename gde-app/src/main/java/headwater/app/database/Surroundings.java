package headwater.app.database;

import headwater.app.document.GraphDocument;
import headwater.dml.text.Place;
import headwater.graph.model.GraphParameter;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Databases;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import headwater.project.tables.Explorer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parameters with which a .dbc file is read. */
public record Surroundings(Sandbox sandbox, Map<String, GraphParameter> parameters, Arguments arguments) {
    public static Surroundings of(GraphDocument graph) {
        return new Surroundings(
                graph.file().sandbox(),
                graph.checking().parametersInSight(),
                graph.root().setup().arguments());
    }

    /** Those of the graph in front if it is in the sandbox, and otherwise the sandbox's alone. */
    public static Surroundings of(Sandbox sandbox, @Nullable GraphDocument graph) {
        return graph != null && graph.file().sandbox().root().equals(sandbox.root())
                ? of(graph)
                : new Surroundings(sandbox, Map.of(), Arguments.NONE);
    }

    /** It reads files, so it is not for the window's thread. */
    public Scope newScope() {
        return new Scope(sandbox, parameters, arguments);
    }

    /** Connects, and lists the tables. */
    public List<String> tablesOf(Path connection) {
        Scope scope = newScope();
        try (Explorer explorer = new Explorer(explained(scope, () -> Databases.read(scope, connection)))) {
            return explorer.tables();
        }
    }

    /** Does work on the user's text, whose fault is then thrown with its file and line, and with no secret. */
    static <T> T explained(Scope scope, Supplier<T> work) {
        try {
            return work.get();
        } catch (ParameterException failure) {
            Place place = failure.place();
            String file = place == null ? null : place.file();
            String where =
                    place == null || file == null ? "" : Path.of(file).getFileName() + ", line " + place.line() + ": ";
            throw new IllegalArgumentException(scope.masker().mask(where + failure.reason()), failure);
        }
    }
}
