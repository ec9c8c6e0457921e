package headwater.project.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import headwater.dml.value.DmlException;
import headwater.graph.cluster.ClusterPath;
import headwater.graph.database.ConnectionFile;
import headwater.graph.database.Dbms;
import headwater.graph.file.TextFiles;
import headwater.graph.parameters.Overlay;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * The folder in which one test runs. As an overlay it moves every data file that the graph can name into that folder,
 * and blanks every database connection.
 */
final class Scratch implements Overlay, AutoCloseable {

    /** Files that are part of the program, and that DML may therefore read. It is given copies. */
    private static final List<String> DEFINITIONS = List.of(".dml", ".xfr", ".sql");

    private final Path real;
    private final Path folder;

    Scratch(Sandbox sandbox) throws IOException {
        real = sandbox.root();
        folder = Files.createTempDirectory("gde-test-").toRealPath();
        Files.createDirectories(sandbox().resolve("data"));
    }

    /** Takes the place of the real one for the job's state and work files. It has no environment, so nothing moves them. */
    Sandbox sandbox() {
        return new Sandbox(folder.resolve("sandbox"), Map.of());
    }

    @Override
    public synchronized Path dataFile(Path named) {
        // With its .. resolved here, and no links in the folder, a path cannot lead out again.
        Path path = named.toAbsolutePath().normalize();
        if (path.startsWith(folder)) {
            return path;
        }
        Path moved = path.startsWith(real)
                ? sandbox().root().resolve(real.relativize(path))
                : elsewhere().resolve(requireNonNull(path.getRoot()).relativize(path));
        if (!(path instanceof ClusterPath)
                && DEFINITIONS.stream().anyMatch(path.toString()::endsWith)
                && Files.isRegularFile(path)
                && !Files.exists(moved)) {
            try {
                Files.createDirectories(requireNonNull(moved.getParent()));
                Files.copy(path, moved);
            } catch (IOException problem) {
                throw new DmlException("cannot copy " + path + " for the test: " + TextFiles.reason(problem));
            }
        }
        return moved;
    }

    /** Only the kind of database is kept, which says how SQL is read. So a test needs no password, and knows no host. */
    @Override
    public @Nullable String textOf(Path file) {
        if (!file.toString().endsWith(ConnectionFile.ENDING)) {
            return null;
        }
        Dbms dbms;
        try {
            dbms = Files.isRegularFile(file)
                    ? Dbms.named(new ConnectionFile(TextFiles.read(file)).get(ConnectionFile.DBMS))
                    : null;
        } catch (IOException unreadable) {
            // The checker meets the same trouble, and says where the file is named.
            return null;
        }
        return switch (requireNonNullElse(dbms, Dbms.JDBC)) {
            case SQLITE -> "dbms: sqlite\ndb_name: none\n";
            case POSTGRESQL -> "dbms: postgresql\nurl: jdbc:postgresql:none\n";
            case MARIADB -> "dbms: mariadb\nurl: jdbc:mariadb:none\n";
            case JDBC -> "dbms: jdbc\nurl: jdbc:none\ndriver_jar: none\n";
        };
    }

    /** A text as it would be wherever the sandbox and this folder stood. */
    String withoutPaths(String text) {
        return new Sandbox(real, Map.of())
                .withoutOwnPath(
                        sandbox().withoutOwnPath(text.replace(elsewhere().toString(), "")));
    }

    /** Stands for the root of the file system. */
    private Path elsewhere() {
        return folder.resolve("elsewhere");
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }
}
