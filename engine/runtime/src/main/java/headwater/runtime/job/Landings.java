package headwater.runtime.job;

import static java.util.Objects.requireNonNull;

import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.journal.Checkpoint;
import headwater.runtime.journal.HiddenFiles;
import headwater.runtime.journal.Transaction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files in which flows wait for a later phase, one for each link. */
public final class Landings {
    private final Map<String, Path> files = new LinkedHashMap<>();

    /** @param kept those of a checkpoint */
    Landings(Map<String, Path> kept) {
        files.putAll(kept);
    }

    public Map<String, Path> files() {
        return new LinkedHashMap<>(files);
    }

    public Path add(ResolvedGraph graph, Route route, Route.Pairing pairing) {
        Path folder = graph.workFolderOf(route.to(), pairing.target());
        Path file = HiddenFiles.beside(folder.resolve("flow"), HiddenFiles.newEnding());
        files.put(route.nameOf(pairing), file);
        return file;
    }

    Path find(Route route, Route.Pairing pairing) {
        return requireNonNull(files.get(route.nameOf(pairing)));
    }

    /** Drops the files that a phase has read. Those that the last checkpoint needs stay on disk until the next. */
    void dropReadBy(int phase, List<Route> routes, Transaction transaction) throws IOException {
        Checkpoint checkpoint = transaction.checkpoint();
        for (Route route : routes) {
            if (route.to().phase() == phase && route.from().phase() < phase) {
                for (Route.Pairing pairing : route.pairings()) {
                    Path file = requireNonNull(files.remove(route.nameOf(pairing)));
                    if (checkpoint == null || !checkpoint.files().containsKey(route.nameOf(pairing))) {
                        transaction.disk.delete(file);
                    }
                }
            }
        }
    }
}
