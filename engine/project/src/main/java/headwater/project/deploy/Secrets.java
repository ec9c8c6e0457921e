package headwater.project.deploy;

import headwater.graph.database.ConnectionFile;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.sandbox.ParameterFile;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Sees that no password is spelled out in what goes into a script, a bundle or a repository. */
public final class Secrets {
    private final String holder;
    private final String fate;

    /** The places where each parameter is given a value. */
    private final Map<String, List<Given>> given = new HashMap<>();

    private final Set<String> secret = new LinkedHashSet<>();

    private record Given(String place, Value value, boolean isConstant) {}

    Secrets() {
        this("a bundle", "deployed");
    }

    private Secrets(String holder, String fate) {
        this.holder = holder;
        this.fate = fate;
    }

    /** Refuses to let some files of a sandbox be checked in if they give a secret away. */
    public static void requireNoneIn(Sandbox sandbox, Collection<Path> files) throws IOException, NotDeployable {
        Secrets secrets = new Secrets("a repository", "checked in");
        Set<Path> all = new TreeSet<>(files);
        // These say which parameters are passwords.
        all.addAll(Bundle.filesIn(sandbox.resolve("db")).stream()
                .filter(file -> file.toString().endsWith(ConnectionFile.ENDING))
                .toList());
        if (files.stream().anyMatch(file -> file.toString().endsWith(".json"))) {
            // And these say which others are secret.
            Bundle.filesIn(sandbox.resolve(Sandbox.GRAPH_FOLDER)).stream()
                    .filter(file -> file.toString().endsWith(GraphFile.EXTENSION))
                    .forEach(all::add);
        }
        for (Path file : all) {
            String name = file.toString();
            try {
                if (name.endsWith(ConnectionFile.ENDING)) {
                    secrets.addConnection(file, files.contains(file));
                } else if (name.endsWith(GraphFile.EXTENSION)) {
                    secrets.addGraph(GraphFile.open(file).graph(), name);
                } else if (name.endsWith(".json")
                        && (file.endsWith(Sandbox.SETTINGS_FILE) || file.startsWith(sandbox.resolve("pset")))) {
                    secrets.addSettings(ParameterFile.read(file));
                }
            } catch (InvalidFileException | CharacterCodingException damaged) {
                // Unfinished work is worth keeping too, and such a file gives no parameter a value.
            }
        }
        secrets.requireNoneSpelledOut();
    }

    void addGraph(Graph graph, String place) {
        graph.parameters().forEach((name, parameter) -> {
            if (parameter.secret()) {
                secret.add(name);
            }
            if (parameter.defaultValue() != null) {
                note(name, new Given(place, parameter.defaultValue(), parameter.constant()));
            }
        });
        graph.components().forEach((label, box) -> {
            if (box.graph() instanceof Subgraph.Embedded inner) {
                box.parameters().forEach((name, value) -> note(name, new Given(place + ", at " + label, value, false)));
                addGraph(inner.graph(), place + ", in " + label);
            }
        });
    }

    void addSettings(ParameterFile file) {
        file.parameters()
                .forEach((name, value) -> note(name, new Given(file.path().toString(), value, false)));
    }

    /** @param isBundled whether the file itself is deployed, and not only the parameters that it names */
    void addConnection(Path file, boolean isBundled) throws IOException, NotDeployable {
        for (ConnectionFile.Line line : new ConnectionFile(TextFiles.read(file)).lines()) {
            boolean isPassword = line.key().endsWith(ConnectionFile.PASSWORD);
            for (String password : isPassword ? List.of(line.value()) : ConnectionFile.passwordsIn(line.value())) {
                if (isBundled && References.hasOwnText(password)) {
                    throw new NotDeployable(
                            file + " spells out a password, which " + holder + " must not hold; write ${A_NAME} there,"
                                    + " and set that in the environment or sandbox.local.json");
                }
                secret.addAll(References.in(password));
            }
        }
    }

    /** Follows each secret to the parameters that it is made from. Returns the paths of files that hold secrets. */
    List<String> requireNoneSpelledOut() throws NotDeployable {
        List<String> files = new ArrayList<>();
        Deque<String> waiting = new ArrayDeque<>(secret);
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            for (Given each : given.getOrDefault(name, List.of())) {
                String text = each.value().text();
                if (each.value() instanceof Value.File) {
                    files.add(text);
                } else if (each.isConstant() ? !text.isBlank() : References.hasOwnText(text)) {
                    throw new NotDeployable(each.place() + " spells out the secret " + name + ", which must not be "
                            + fate + "; set it in the environment or sandbox.local.json");
                } else {
                    References.in(text).stream().filter(secret::add).forEach(waiting::add);
                }
            }
        }
        return files;
    }

    private void note(String name, Given value) {
        given.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
    }
}
