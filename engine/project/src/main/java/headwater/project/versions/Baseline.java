package headwater.project.versions;

import headwater.graph.check.FileUse;
import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import headwater.project.diff.Change;
import headwater.project.diff.FileDiff;
import headwater.project.diff.GraphDiff;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A graph, and the files that it uses, as they were at some time.
 *
 * @param files the texts that those files had
 */
public record Baseline(Graph graph, Map<Path, String> files) {
    /** From a version. A graph that was not in it counts as empty. */
    public static Baseline of(Archive archive, String revision, Path file, Collection<FileUse> uses, Sandbox sandbox)
            throws IOException, InvalidFileException {
        Optional<String> text = archive.text(file, revision);
        Map<Path, String> files = new HashMap<>();
        for (Path used : uses.stream()
                .map(FileUse::file)
                .filter(used -> used.startsWith(sandbox.root()))
                .distinct()
                .toList()) {
            archive.text(used, revision).ifPresent(old -> files.put(used, old));
        }
        return new Baseline(
                text.isEmpty()
                        ? Graph.EMPTY
                        : GraphFile.parse(Path.of(file.getFileName() + " in " + revision), text.get())
                                .graph(),
                files);
    }

    /** What has changed since, in a graph and in the files that it uses now. */
    public List<Change> changesIn(Graph now, List<FileUse> uses, Sandbox sandbox, Catalog catalog) throws IOException {
        List<Change> changes = new ArrayList<>(GraphDiff.between(graph, now, catalog));
        changes.addAll(FileDiff.of(uses, files, sandbox, catalog));
        return changes;
    }
}
