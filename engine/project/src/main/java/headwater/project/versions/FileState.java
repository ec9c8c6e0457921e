package headwater.project.versions;

import java.util.Locale;

/** How a file differs from its last checked-in version. */
public enum FileState {
    NEW,
    CHANGED,
    REMOVED,
    /** A merge by git itself has stopped at it. */
    CONFLICT,
    /** It may be data, so it is checked in only when it is named. */
    LEFT_OUT;

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
