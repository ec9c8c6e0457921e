package headwater.cli.remote;

import headwater.cli.command.Refusal;
import headwater.graph.json.InvalidFileException;
import headwater.graph.sandbox.ParameterFile;
import headwater.graph.sandbox.Sandbox;
import headwater.project.viewing.Amounts;
import headwater.runtime.journal.FileNames;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the files of a sandbox, and of those that it includes, that go to a host. It goes by kind, so that no data,
 * local settings or state can be among them.
 */
final class Definitions {
    private static final List<String> ENDINGS = List.of(".mp", ".dml", ".xfr", ".dbc", ".sql", ".sh", ".ksh");
    private static final Set<String> WHOLE_FOLDERS = Set.of("bin", "dml", "xfr");
    private static final long MOST_BYTES = 256L << 20;

    /** The folder that holds the sandbox, from which the files are named. */
    private final Path base;

    private final Set<Path> roots = new HashSet<>();
    private final Map<String, Parcel> files = new TreeMap<>();
    private long bytes;

    private Definitions(Path base) {
        this.base = base;
    }

    /** @param parameterSet it may include more sandboxes */
    static Map<String, Parcel> of(Sandbox sandbox, @Nullable Path parameterSet)
            throws IOException, InvalidFileException {
        Path base = sandbox.root().getParent();
        if (base == null || !Files.isDirectory(sandbox.resolve(Sandbox.GRAPH_FOLDER))) {
            throw new Refusal("gde: --host needs a sandbox, and " + sandbox.root() + " is in none");
        }
        Definitions chosen = new Definitions(base);
        chosen.addSandbox(sandbox);
        if (parameterSet != null) {
            chosen.addIncluded(sandbox, parameterSet);
        }
        return chosen.files;
    }

    private void addSandbox(Sandbox sandbox) throws IOException, InvalidFileException {
        if (!roots.add(sandbox.root())) {
            return;
        }
        for (String name : FileNames.in(sandbox.root())) {
            if (!name.equals("data")) {
                addAll(sandbox, name);
            }
        }
        for (Path jar : sandbox.jars()) {
            add(jar);
        }
        Path settings = sandbox.resolve(Sandbox.SETTINGS_FILE);
        if (Files.exists(settings)) {
            add(settings);
            addIncluded(sandbox, settings);
        }
    }

    /** One that is named by an absolute path is the host's own. */
    private void addIncluded(Sandbox sandbox, Path settings) throws IOException, InvalidFileException {
        for (String include : ParameterFile.read(settings).includes()) {
            Sandbox included = new Sandbox(sandbox.resolve(include), sandbox.environment());
            if (Path.of(include).isAbsolute()) {
                continue;
            }
            if (!included.root().startsWith(base)) {
                throw new InvalidFileException(
                        settings,
                        "the included sandbox \"" + include + "\" cannot be brought to a host, since it is not under "
                                + base);
            }
            addSandbox(included);
        }
    }

    private void addAll(Sandbox sandbox, String top) throws IOException {
        boolean isWhole = WHOLE_FOLDERS.contains(top);
        // Elsewhere, a link to a folder is likely to lead to data.
        Set<FileVisitOption> links =
                isWhole || Sandbox.FOLDERS.contains(top) ? Set.of(FileVisitOption.FOLLOW_LINKS) : Set.of();
        Files.walkFileTree(sandbox.resolve(top), links, Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isPrivate(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if ((isWhole || ENDINGS.stream().anyMatch(file.toString()::endsWith))
                        && !isPrivate(file)
                        && Files.isRegularFile(file)) {
                    add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            /** A run here could not have read it either. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }

            private boolean isPrivate(Path path) {
                return String.valueOf(path.getFileName()).startsWith(".") || path.equals(sandbox.stateFolder());
            }
        });
    }

    private void add(Path file) throws IOException {
        bytes += Files.size(file);
        if (bytes > MOST_BYTES) {
            throw new Refusal("gde: with " + file + ", the sandbox's files come to more than the "
                    + Amounts.bytes(MOST_BYTES) + " that are brought to a host; keep data in data/");
        }
        Parcel parcel = new Parcel(base, file);
        files.put(parcel.name, parcel);
    }
}
