package headwater.project.proposal;

import headwater.components.values.FieldNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Gives columns legal and distinct names, by which their readers find them again. */
public final class ColumnNames {
    private ColumnNames() {}

    public static List<String> of(List<String> titles) {
        Set<String> lowered = new HashSet<>();
        for (String title : titles) {
            lowered.add(title.strip().toLowerCase(Locale.ROOT));
        }
        List<String> keys = FieldNames.keys(titles);
        Set<String> kept = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String written : titles) {
            String title = written.strip();
            if (isName(title) && kept.add(title)) {
                names.add(title);
            } else {
                String name = Names.legal(keys.get(names.size()));
                // A name that is some column's very title would take that column. An underscore leaves its key alone.
                while (lowered.contains(name)) {
                    name += "_";
                }
                names.add(name);
            }
        }
        return names;
    }

    private static boolean isName(String title) {
        return title.chars().allMatch(character -> character == '_' || Character.isLetterOrDigit(character))
                && Names.legal(title).equals(title);
    }
}
