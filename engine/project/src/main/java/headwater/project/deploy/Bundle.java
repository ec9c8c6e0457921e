package headwater.project.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.ParameterFile;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Chooses what goes into a bundle: the definitions in the sandbox and in those that it includes by a relative path. Data,
 * graphs, local settings and state stay behind.
 */
final class Bundle {
    /** What is taken from each folder whether or not the check used it, since parameters may choose other files. */
    private static final Map<String, String> DEFINITIONS = Map.of("dml", ".dml", "xfr", ".xfr", "db", ".dbc");

    private final Sandbox sandbox;
    private final Script script;
    private final Set<Path> used = new TreeSet<>();
    private final Secrets secrets = new Secrets();
    private final Set<Path> roots = new LinkedHashSet<>();
    private final Set<Path> files = new TreeSet<>();
    private final Set<Path> missing = new TreeSet<>();

    /** @param used the text files that the check read */
    Bundle(Sandbox sandbox, Script script, Set<Path> used) {
        this.sandbox = sandbox;
        this.script = script;
        used.forEach(file -> this.used.add(file.normalize()));
    }

    /** Returns what the graph uses and the bundle lacks. */
    List<Path> write(Path archive, Path engine) throws IOException, NotDeployable {
        secrets.addGraph(script.graph(), script.source());
        addSandbox(sandbox);
        files.addAll(sandbox.jars());
        Set<Path> withheld = secretFiles();
        for (Path file : used) {
            if (Files.isRegularFile(file)) {
                (withheld.contains(file) || !isDefinition(file) ? missing : files).add(file);
            }
        }
        files.removeAll(withheld);
        Archive.write(archive, entries(engine));
        return List.copyOf(missing);
    }

    private void addSandbox(Sandbox added) throws IOException, NotDeployable {
        if (!roots.add(added.root())) {
            return;
        }
        for (Map.Entry<String, String> kind : DEFINITIONS.entrySet()) {
            for (Path file : filesIn(added.resolve(kind.getKey()))) {
                if (file.toString().endsWith(kind.getValue())) {
                    add(file);
                }
            }
        }
        Path settings = added.resolve(Sandbox.SETTINGS_FILE);
        if (Files.exists(settings)) {
            files.add(settings);
            ParameterFile read = readSettings(settings);
            secrets.addSettings(read);
            for (String include : read.includes()) {
                if (Path.of(include).isAbsolute()) {
                    missing.add(Path.of(include));
                } else {
                    addSandbox(new Sandbox(added.resolve(include), added.environment()));
                }
            }
        }
    }

    private void add(Path file) throws IOException, NotDeployable {
        files.add(file);
        if (file.toString().endsWith(".dbc")) {
            secrets.addConnection(file, true);
        }
    }

    /** The files that the values of secrets are read from. */
    private Set<Path> secretFiles() throws NotDeployable {
        Scope scope = new Scope(sandbox, script.graph().parameters(), Arguments.NONE);
        Set<Path> withheld = new HashSet<>();
        for (String path : secrets.requireNoneSpelledOut()) {
            try {
                withheld.add(sandbox.resolve(scope.text(Value.of(path))).normalize());
            } catch (ParameterException unknown) {
                throw new NotDeployable(
                        "cannot tell which file " + path + " is, to keep its secret out: " + unknown.reason());
            }
        }
        return withheld;
    }

    /** Only files of the language are taken from outside the folders that are meant for definitions. */
    private boolean isDefinition(Path file) {
        String name = file.toString();
        for (Path root : roots) {
            boolean isInFolder = file.startsWith(root.resolve("dml")) || file.startsWith(root.resolve("xfr"));
            if (isInFolder
                    || (file.startsWith(root)
                            && (name.endsWith(".dml") || name.endsWith(".xfr") || name.endsWith(".sql")))) {
                return true;
            }
        }
        return false;
    }

    /** Included sandboxes keep their places beside this one. */
    private List<Archive.Entry> entries(Path engine) throws IOException {
        Path base = sandbox.root();
        for (Path root : roots) {
            while (!root.startsWith(base)) {
                base = requireNonNull(base.getParent());
            }
        }
        Path top = Path.of(script.name().replace('/', '-'));
        Path home = top.resolve(base.relativize(sandbox.root()));
        List<Archive.Entry> entries = new ArrayList<>();
        for (Path root : roots) {
            entries.add(Archive.Entry.folder(top.resolve(base.relativize(root)).resolve(Sandbox.GRAPH_FOLDER)));
        }
        for (Dialect dialect : Dialect.values()) {
            entries.add(new Archive.Entry(
                    home.resolve(script.path(dialect)),
                    script.text(dialect, true).getBytes(UTF_8),
                    dialect == Dialect.SH));
        }
        for (Path file : files) {
            entries.add(new Archive.Entry(top.resolve(base.relativize(file)), Files.readAllBytes(file), false));
        }
        for (String folder : List.of("bin", "lib")) {
            for (Path file : filesIn(engine.resolve(folder))) {
                Path name = home.resolve(Script.ENGINE_FOLDER).resolve(engine.relativize(file));
                entries.add(new Archive.Entry(name, Files.readAllBytes(file), folder.equals("bin")));
            }
        }
        return entries;
    }

    private static ParameterFile readSettings(Path file) throws NotDeployable {
        try {
            return ParameterFile.read(file);
        } catch (InvalidFileException invalid) {
            throw new NotDeployable(String.valueOf(invalid.getMessage()));
        }
    }

    static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        } catch (UncheckedIOException unreadable) {
            throw unreadable.getCause();
        }
    }
}
