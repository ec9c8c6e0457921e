package headwater.project.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** The lines in which two texts differ. */
public final class LineDiff {
    private LineDiff() {}

    /** Each run of changes with one line on either side, and {@code ...} between runs. Line ends do not count. */
    public static List<String> between(String before, String after) {
        List<String> old = before.lines().toList();
        List<String> now = after.lines().toList();
        List<String> lines = new ArrayList<>();
        int shown = 0;
        List<Edit> edits = new HistogramDiff().diff(RawTextComparator.DEFAULT, raw(old), raw(now));
        for (var edit : edits) {
            if (!lines.isEmpty() && edit.getBeginB() - 1 > shown) {
                lines.add("  ...");
            }
            if (edit.getBeginB() > shown) {
                lines.add("  " + now.get(edit.getBeginB() - 1));
            }
            old.subList(edit.getBeginA(), edit.getEndA()).forEach(line -> lines.add("- " + line));
            now.subList(edit.getBeginB(), edit.getEndB()).forEach(line -> lines.add("+ " + line));
            shown = Math.min(now.size(), edit.getEndB() + 1);
            now.subList(edit.getEndB(), shown).forEach(line -> lines.add("  " + line));
        }
        return lines;
    }

    private static RawText raw(List<String> lines) {
        return new RawText(lines.stream()
                .map(line -> line + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8));
    }
}
