package headwater.project.diff;

import headwater.graph.check.FileUse;
import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What differs in the transforms, formats and subgraphs that a graph keeps in other files. */
public final class FileDiff {
    private FileDiff() {}

    /**
     * Each file's lines are given once, at its first use.
     *
     * @param earlier the former texts of those files that had one
     */
    public static List<Change> of(List<FileUse> uses, Map<Path, String> earlier, Sandbox sandbox, Catalog catalog)
            throws IOException {
        List<Change> changes = new ArrayList<>();
        Set<Path> shown = new HashSet<>();
        for (FileUse use : uses) {
            String before = earlier.get(use.file());
            if (before == null) {
                continue;
            }
            String after = Files.exists(use.file()) ? TextFiles.read(use.file()) : "";
            String name = String.valueOf(use.file().getFileName());
            Optional<List<Change>> inside =
                    name.endsWith(GraphFile.EXTENSION) ? ofGraphs(use, before, after, catalog) : Optional.empty();
            if (inside.isPresent()) {
                changes.addAll(inside.get());
            } else if (!before.lines().toList().equals(after.lines().toList())) {
                // Any other kind of file may hold a password.
                boolean showsLines =
                        Stream.of(".dml", ".xfr", ".sql").anyMatch(name::endsWith) && shown.add(use.file());
                changes.add(new Change(
                        Change.Kind.CHANGED,
                        use.component(),
                        name,
                        (use.setting().isEmpty()
                                        ? "text"
                                        : (use.isFormat() ? "format of " : "parameter ") + use.setting())
                                + " changed in " + sandbox.root().relativize(use.file()),
                        showsLines ? LineDiff.between(before, after) : List.of(),
                        null,
                        null));
            }
        }
        return changes;
    }

    private static Optional<List<Change>> ofGraphs(FileUse use, String before, String after, Catalog catalog) {
        try {
            return Optional.of(GraphDiff.inside(
                    use.component(),
                    GraphFile.parse(use.file(), before).graph(),
                    GraphFile.parse(use.file(), after).graph(),
                    catalog));
        } catch (InvalidFileException damaged) {
            return Optional.empty();
        }
    }
}
