package headwater.app.organizer;

import java.util.Arrays;
import java.util.Locale;

/** How well what the user typed fits something that can be searched for. */
public final class Matching {
    private Matching() {}

    /** Lower is better, and negative is no match. A name counts for more than a description. */
    public static int rank(String typed, String name, String description) {
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        String title = name.toLowerCase(Locale.ROOT);
        if (title.startsWith(wanted)) {
            return title.equals(wanted) ? 0 : 1;
        }
        if (holdsEveryWord(title, wanted)) {
            return 2;
        }
        return holdsEveryWord(title + " " + description.toLowerCase(Locale.ROOT), wanted) ? 3 : -1;
    }

    private static boolean holdsEveryWord(String text, String words) {
        return Arrays.stream(words.split(" ", -1)).allMatch(text::contains);
    }
}
