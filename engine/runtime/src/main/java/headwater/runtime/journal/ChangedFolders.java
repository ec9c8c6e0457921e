package headwater.runtime.journal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Folders whose names must be synced, each once unless there are very many. */
public final class ChangedFolders {
    private static final int MOST_HELD = 1000;

    private final Set<Path> folders = new HashSet<>();
    private final Disk disk;

    public ChangedFolders(Disk disk) {
        this.disk = disk;
    }

    public void addThatOf(Path file) throws IOException {
        folders.add(requireNonNull(file.getParent()));
        if (folders.size() == MOST_HELD) {
            sync();
        }
    }

    public void sync() throws IOException {
        for (Path folder : folders) {
            disk.syncFolder(folder);
        }
        folders.clear();
    }
}
