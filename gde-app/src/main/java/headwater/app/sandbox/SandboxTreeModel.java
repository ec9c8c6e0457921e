package headwater.app.sandbox;

import headwater.app.document.Services;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The files of the current sandbox. Only the folders that are open are read, however much data the others hold. */
public final class SandboxTreeModel {
    private static final int ENTRIES_SHOWN = 2000;

    /** A file or folder. */
    public record Entry(Path path, boolean isFolder) {

        public String name() {
            return String.valueOf(path.getFileName());
        }

        /** Whether the workbench has an editor for it. */
        public boolean isEditable() {
            return !isFolder && Stream.of(".mp", ".dml", ".xfr", ".json").anyMatch(name()::endsWith);
        }
    }

    private final Services services;
    private final ObjectProperty<@Nullable Sandbox> sandbox = new SimpleObjectProperty<>();
    private final ObjectProperty<Map<Path, List<Entry>>> listings = new SimpleObjectProperty<>(Map.of());
    private final Set<Path> openFolders = new HashSet<>();

    public SandboxTreeModel(Services services) {
        this.services = services;
    }

    public ReadOnlyObjectProperty<@Nullable Sandbox> sandbox() {
        return sandbox;
    }

    /** What each open folder holds. */
    public ReadOnlyObjectProperty<Map<Path, List<Entry>>> listings() {
        return listings;
    }

    public void show(Sandbox next) {
        Sandbox current = sandbox.get();
        if (current == null || !current.root().equals(next.root())) {
            openFolders.clear();
            Stream.of("", "data", "dml", Sandbox.GRAPH_FOLDER, "xfr")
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
