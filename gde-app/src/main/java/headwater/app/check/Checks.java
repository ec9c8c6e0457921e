package headwater.app.check;

import headwater.dml.assist.Analysis;
import headwater.dml.text.Place;
import headwater.graph.check.Checker;
import headwater.graph.component.Catalog;
import headwater.graph.database.ConnectionFile;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Databases;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import headwater.project.testing.TestFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The engine's checker, for one open document. It reads files, so it is not for the window's thread. */
public final class Checks {
    private final Catalogs catalogs;
    private final Sandbox sandbox;
    private Catalog catalog;
    private Checker checker;

    public Checks(Catalogs catalogs, Sandbox sandbox) {
        this.catalogs = catalogs;
        catalog = catalogs.of(sandbox);
        this.sandbox = sandbox;
        checker = new Checker(catalog, sandbox);
    }

    /** Checks a graph, with values for its required parameters where they are known. */
    public synchronized Findings graph(Graph graph, Arguments arguments) {
        Catalog current = catalogs.forChecking(sandbox);
        if (current != catalog) {
            catalog = current;
            checker = new Checker(catalog, sandbox);
        }
        try {
            return Findings.of(catalog, checker.check(graph, arguments));
        } catch (RuntimeException fault) {
            return new Findings(catalog, null, List.of(finding(fault)));
        }
    }

    /** Checks the text of a file that is not DML. */
    public synchronized List<Finding> text(Path file, String text) {
        String name = file.toString();
        if (name.endsWith(ConnectionFile.ENDING)) {
            return connection(file, text);
        }
        try {
            if (name.endsWith(GraphFile.EXTENSION)) {
                GraphFile.parse(file, text);
            } else if (name.endsWith(TestFiles.EXTENSION)) {
                TestFiles.check(file, text);
            }
        } catch (InvalidFileException damaged) {
            Spot spot = Spot.inFile(file, damaged.line(), damaged.column());
            return List.of(new Finding(Finding.Level.ERROR, damaged.reason(), spot, null));
        }
        return List.of();
    }

    /** A name that the sandbox lacks may yet be given by a graph, or when it runs. */
    private List<Finding> connection(Path file, String text) {
        Scope scope = new Scope(sandbox, Map.of(), Arguments.NONE);
        try {
            Databases.read(scope, file, text);
            return List.of();
        } catch (ParameterException failure) {
            Place place = failure.place();
            return List.of(new Finding(
                    failure.fault() == ParameterException.Fault.INVALID ? Finding.Level.ERROR : Finding.Level.WARNING,
                    scope.masker().mask(failure.reason()),
                    Spot.inFile(file, place == null ? 1 : place.line(), place == null ? 1 : place.column()),
                    null));
        }
    }

    /** Inspects a text with the checker, which remembers the graph that it last checked. */
    synchronized Inspection with(Function<Checker, Inspection> work) {
        try {
            return work.apply(checker);
        } catch (RuntimeException fault) {
            return new Inspection(Analysis.NONE, List.of(finding(fault)), null, List.of());
        }
    }

    /** The file that a value names, with its parameters replaced. */
    public Path fileOf(Value value, Map<String, GraphParameter> parameters, Arguments arguments) {
        Scope scope = new Scope(sandbox, parameters, arguments);
        return sandbox.resolve(scope.text(Value.of(value.text()))).normalize();
    }

    /** A fault of the checker's own is listed as a problem, since a dialog would come back at every keystroke. */
    private static Finding finding(RuntimeException fault) {
        System.getLogger("headwater").log(System.Logger.Level.ERROR, "A fault in the checker", fault);
        return new Finding(Finding.Level.ERROR, "the checker met a fault of its own: " + fault, Spot.NOWHERE, null);
    }
}
