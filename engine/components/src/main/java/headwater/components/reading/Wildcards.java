package headwater.components.reading;

import headwater.graph.component.FilePattern;
import headwater.runtime.journal.HiddenFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/** Finds the files that a pattern names. As in the shell, only a pattern that starts with a dot matches a hidden file. */
public final class Wildcards {
    private Wildcards() {}

    /** The files that exist, in name order. */
    public static List<Path> expand(FilePattern files) throws IOException {
        // A file that really has that name, such as "sales [2].dat", is taken at its word.
        if (Files.exists(files.path())) {
            return List.of(files.path());
        }
        if (!files.isWildcard()) {
            return List.of();
        }
        Path pattern = Path.of(files.pattern());
        List<Path> found = List.of(pattern.getRoot() == null ? files.folder() : pattern.getRoot());
        for (Path name : pattern) {
            List<Path> deeper = new ArrayList<>();
            for (Path folder : found) {
                addMatches(new FilePattern(folder, name.toString()), deeper);
            }
            found = deeper;
        }
        List<Path> matches = new ArrayList<>();
        for (Path match : found) {
            if (!Files.isDirectory(match) && !HiddenFiles.isHidden(match)) {
                matches.add(match);
            }
        }
        Collections.sort(matches);
        return matches;
    }

    private static void addMatches(FilePattern name, List<Path> matches) throws IOException {
        if (Files.exists(name.path())) {
            matches.add(name.path());
        } else if (name.isWildcard() && Files.isDirectory(name.folder())) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(name.folder(), name.pattern())) {
                for (Path entry : entries) {
                    if (name.pattern().startsWith(".")
                            || !String.valueOf(entry.getFileName()).startsWith(".")) {
                        matches.add(entry);
                    }
                }
            } catch (PatternSyntaxException malformed) {
                throw new IOException("the wildcard is malformed: " + malformed.getDescription(), malformed);
            }
        }
    }
}
