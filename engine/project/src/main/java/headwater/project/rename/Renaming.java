package headwater.project.rename;

import java.util.List;

/**
 * What renaming a field would change. Nothing has been written.
 *
 * @param before the graphs and files that change, as they are
 * @param after the same, as they would be
 * @param cautions what it cannot follow, and what would be wrong afterwards
 */
public record Renaming(
        String from, String to, List<Line> lines, List<String> cautions, Contents before, Contents after) {

    /**
     * A line that changes.
     *
     * @param number from 1, within its text
     * @param offsets where the old name starts in it
     */
    public record Line(DmlText text, int number, String old, List<Integer> offsets) {}

    /** Says why there is no such renaming. */
    public static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        Refused(String message) {
            super(message, null, false, false);
        }
    }
}
