package headwater.project.versions;

import java.io.IOException;
import java.util.Collection;
import java.util.stream.Collectors;

/** Says why something is not done to a repository. Nothing has changed. */
public class Declined extends IOException {
    private static final long serialVersionUID = 1;
    private static final int NAMES_SHOWN = 10;

    Declined(String message) {
        super(message);
    }

    /** It would have lost work that is not checked in. */
    public static final class Uncommitted extends Declined {
        private static final long serialVersionUID = 1;

        Uncommitted(Collection<String> files) {
            super("that would lose work that is not checked in, in " + listed(files));
        }
    }

    static String listed(Collection<String> names) {
        return names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", "))
                + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "");
    }
}
