package headwater.app.document;

import headwater.app.check.Finding;
import headwater.editor.Mark;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns findings into the editor's underlines. */
public final class Marks {
    private Marks() {}

    /** The findings that have a place in a file's text, or in embedded text if the file is null. */
    public static List<Mark> of(List<Finding> findings, @Nullable Path file) {
        return findings.stream()
                .filter(finding -> finding.spot().line() > 0
                        && Objects.equals(finding.spot().file(), file))
                .map(finding -> new Mark(
                        finding.spot().line(),
                        finding.spot().column(),
                        finding.message(),
                        finding.level() == Finding.Level.ERROR))
                .toList();
    }
}
