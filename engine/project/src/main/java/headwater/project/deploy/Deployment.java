package headwater.project.deploy;

import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Problem;
import headwater.graph.component.Catalog;
import headwater.graph.database.ConnectionFile;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A checked graph, with its linked subgraphs taken in, that can be written as scripts or as a bundle. */
public final class Deployment {
    private final Sandbox sandbox;
    private final Script script;
    private final CheckResult checked;

    private Deployment(Sandbox sandbox, Script script, CheckResult checked) {
        this.sandbox = sandbox;
        this.script = script;
        this.checked = checked;
    }

    /**
     * Checks a graph for deployment, and writes nothing. A parameter that has no value yet is no obstacle.
     *
     * @param file where the graph is saved, which names its scripts and its job
     * @param arguments are used for the check, and are not kept
     */
    public static Deployment of(Path file, Graph graph, Sandbox sandbox, Catalog catalog, Arguments arguments)
            throws NotDeployable {
        if (!graph.ports().isEmpty()) {
            throw new NotDeployable("it has \"ports\", so it runs only as a subgraph of another");
        }
        List<Problem> blocking = new ArrayList<>(
                new Checker(catalog, sandbox).check(graph, arguments).problems());
        blocking.removeIf(problem -> !problem.blocksRun() || problem.concernsMissingValue());
        if (!blocking.isEmpty()) {
            throw new NotDeployable("the graph has problems that would stop it from running", blocking);
        }
        Graph whole = new Linker(sandbox, arguments).embed(graph);
        Script script = Script.of(file, whole, sandbox);
        Secrets secrets = new Secrets();
        secrets.addGraph(whole, script.source());
        CheckResult checked = new Checker(catalog, sandbox).check(whole, arguments);
        addConnections(sandbox, checked, secrets);
        secrets.requireNoneSpelledOut();
        return new Deployment(sandbox, script, checked);
    }

    /** Those in db/ count though the check did not read them, since a parameter may choose one. */
    private static void addConnections(Sandbox sandbox, CheckResult checked, Secrets secrets) throws NotDeployable {
        try {
            Set<Path> files = new TreeSet<>(checked.files());
            files.addAll(Bundle.filesIn(sandbox.resolve("db")));
            for (Path file : files) {
                if (file.toString().endsWith(ConnectionFile.ENDING) && Files.isReadable(file)) {
                    secrets.addConnection(file, false);
                }
            }
        } catch (IOException problem) {
            throw new NotDeployable("cannot tell which parameters are passwords: " + TextFiles.reason(problem));
        }
    }

    public List<Problem> warnings() {
        return checked.problems().stream()
                .filter(problem -> !problem.blocksRun())
                .toList();
    }

    /** Writes {@code run/NAME.sh} and {@code run/NAME.bat}, and returns them. A running job is not disturbed. */
    public List<Path> writeScripts() throws IOException {
        List<Path> written = new ArrayList<>();
        for (Dialect dialect : Dialect.values()) {
            Path file = sandbox.resolve(script.path(dialect));
            TextFiles.replace(file, script.text(dialect, false));
            written.add(file);
        }
        makeExecutable(sandbox.resolve(script.path(Dialect.SH)));
        return written;
    }

    /**
     * Writes one archive of the scripts, the sandbox's definitions and the engine.
     *
     * @param archive its name ends in {@code .tar.gz}, {@code .tgz} or {@code .zip}
     * @param engine the folder of the running engine, which has {@code bin/} and {@code lib/}
     * @return the files that the graph uses and the bundle does not hold, other than data
     */
    public List<Path> writeBundle(Path archive, Path engine) throws IOException, NotDeployable {
        return new Bundle(sandbox, script, checked.files()).write(archive, engine);
    }

    /** Whoever may read it may run it. */
    private static void makeExecutable(Path file) throws IOException {
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            String permissions = PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
            Files.setPosixFilePermissions(
                    file, PosixFilePermissions.fromString(permissions.replaceAll("r(.)-", "r$1x")));
        }
    }
}
