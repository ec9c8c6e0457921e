package headwater.project.deploy;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The parameters that a value's text uses. */
final class References {
    private static final Pattern REFERENCE =
            Pattern.compile("(?<!\\\\)\\$(?:\\[(.*)]|\\{(\\w+)}|\"(\\w+)\"|(\\w+))", Pattern.DOTALL);
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

    private References() {}

    /** Every word of an expression counts, since it may be a parameter. */
    static Set<String> in(String text) {
        Set<String> names = new TreeSet<>();
        REFERENCE
                .matcher(text)
                .results()
                .forEach(reference ->
                        NAME.matcher(reference.group()).results().forEach(name -> names.add(name.group())));
        return names;
    }

    /** Whether some of the value is spelled out, and not taken from parameters or expressions. */
    static boolean hasOwnText(String text) {
        return !REFERENCE.matcher(text).replaceAll("").isBlank();
    }
}
