package headwater.app.sandbox;

import headwater.app.database.Surroundings;
import headwater.app.database.TableSource;
import headwater.app.dialog.Explanations;
import headwater.app.document.GraphDocument;
import headwater.app.document.Services;
import headwater.graph.database.ConnectionFile;
import headwater.graph.sandbox.Sandbox;
import headwater.project.versions.FileState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The files of the current sandbox. Only the folders that are open are read, however much data the others hold. */
public final class SandboxTreeModel {
    private static final int ENTRIES_SHOWN = 2000;

    /**
     * A file or folder, or a row under a .dbc file, whose path it then has.
     *
     * @param table the name of one of that database's tables
     * @param remark what is said in the place of its tables
     */
    public record Entry(
            Path path,
            boolean isFolder,
            @Nullable String table,
            @Nullable String remark) {
        public Entry(Path path, boolean isFolder) {
            this(path, isFolder, null, null);
        }

        public String name() {
            return table != null ? table : remark != null ? remark : String.valueOf(path.getFileName());
        }

        public boolean isFile() {
            return !isFolder && table == null && remark == null;
        }

        public boolean isConnection() {
            return isFile() && name().endsWith(ConnectionFile.ENDING);
        }

        /** Whether the workbench has an editor for it. */
        public boolean isEditable() {
            return isFile()
                    && Stream.of(".mp", ".dml", ".xfr", ".json", ".dbc", ".sql").anyMatch(name()::endsWith);
        }
    }

    private final Services services;
    private final ObjectProperty<@Nullable Sandbox> sandbox = new SimpleObjectProperty<>();
    private final ObjectProperty<Map<Path, List<Entry>>> listings = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Map<Path, FileState>> marks = new SimpleObjectProperty<>(Map.of());
    private final Set<Path> openFolders = new HashSet<>();

    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObjectProperty<Map<Path, List<Entry>>> tables = new SimpleObjectProperty<>(Map.of());

    /** The graph in front lends its parameters to .dbc files. */
    public SandboxTreeModel(Services services, ObservableValue<@Nullable GraphDocument> graph) {
        this.graph = graph;
        this.services = services;
    }

    public ReadOnlyObjectProperty<@Nullable Sandbox> sandbox() {
        return sandbox;
    }

    /** The files that are not as they were checked in, and the folders that hold such files. */
    public ObjectProperty<Map<Path, FileState>> marks() {
        return marks;
    }

    /** What each open folder holds. */
    public ReadOnlyObjectProperty<Map<Path, List<Entry>>> listings() {
        return listings;
    }

    /** What is under each .dbc file that has been opened. */
    public ReadOnlyObjectProperty<Map<Path, List<Entry>>> tables() {
        return tables;
    }

    /** Connects, which nothing but the user's opening of the file's row may do. */
    public void listTables(Path connection) {
        Surroundings around = surroundings();
        putTables(connection, List.of(new Entry(connection, false, null, "Connecting…")));
        var unused = services.background()
                .scan(() -> around.tablesOf(connection))
                .thenApply(names -> names.isEmpty()
                        ? List.of(new Entry(connection, false, null, "No tables"))
                        : names.stream()
                                .map(name -> new Entry(connection, false, name, null))
                                .toList())
                .exceptionally(failure -> List.of(new Entry(connection, false, null, Explanations.of(failure))))
                .thenAccept(found -> putTables(connection, found));
    }

    public Optional<TableSource> tableOf(Entry entry) {
        return Optional.ofNullable(entry.table()).map(name -> TableSource.of(surroundings(), entry.path(), name));
    }

    private Surroundings surroundings() {
        return Surroundings.of(Objects.requireNonNull(sandbox.get()), graph.getValue());
    }

    private void putTables(Path connection, List<Entry> entries) {
        Map<Path, List<Entry>> all = new HashMap<>(tables.get());
        all.put(connection, entries);
        tables.set(all);
    }

    public void show(Sandbox next) {
        Sandbox current = sandbox.get();
        if (current == null || !current.root().equals(next.root())) {
            openFolders.clear();
            Stream.of("", "data", "db", "dml", Sandbox.GRAPH_FOLDER, "xfr")
                    .map(next::resolve)
                    .forEach(openFolders::add);
            sandbox.set(next);
            refresh();
        }
    }

    /** Whether it is the sandbox itself or one of the folders that make it one, which keep their names. */
    public boolean isFixed(Entry entry) {
        Sandbox current = sandbox.get();
        return current == null
                || !(entry.isFile() || entry.isFolder())
                || entry.path().equals(current.root())
                || Sandbox.FOLDERS.stream().map(current::resolve).anyMatch(entry.path()::equals);
    }

    public boolean isOpen(Path folder) {
        return openFolders.contains(folder);
    }

    public void setOpen(Path folder, boolean open) {
        if (open ? openFolders.add(folder) : openFolders.remove(folder)) {
            refresh();
        }
    }

    public void refresh() {
        Set<Path> folders = Set.copyOf(openFolders);
        services.dialogs()
                .tellIfFails(
                        "Could not list the sandbox",
                        services.background()
                                .withFiles(() -> {
                                    Map<Path, List<Entry>> found = new HashMap<>();
                                    for (Path folder : folders) {
                                        found.put(folder, list(folder));
                                    }
                                    return found;
                                })
                                .thenAccept(listings::set));
    }

    /** The graphs and DML files that are in sight. */
    public List<Entry> editableFiles() {
        return listings.get().values().stream()
                .flatMap(List::stream)
                .filter(Entry::isEditable)
                .sorted(Comparator.comparing(Entry::path))
                .toList();
    }

    /** A folder's entries, folders first, without the hidden ones. One that has gone or is locked has none. */
    public static List<Entry> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(path -> !String.valueOf(path.getFileName()).startsWith("."))
                    .sorted()
                    .limit(ENTRIES_SHOWN)
                    .map(path -> new Entry(path, Files.isDirectory(path)))
                    .sorted(Comparator.comparing(entry -> !entry.isFolder()))
                    .toList();
        }
    }
}
