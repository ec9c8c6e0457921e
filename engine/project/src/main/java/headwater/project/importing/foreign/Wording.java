package headwater.project.importing.foreign;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names and values, as they are written there and here. */
public final class Wording {

    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");
    private static final Pattern REFERENCE = Pattern.compile("(?<!\\\\)\\$\\{?([A-Za-z_]\\w*+)");
    private static final Pattern SECRET = Pattern.compile(
            "(?i)(passw(or)?d|secret|token|api_?key|[_-]pass|pwd|[_-]pw)([_-]?(key|value|\\d+))?$|^pass(w(or)?d(?![_-]?(file|path|dir)).*)?$");
    private static final Pattern ONLY_REFERENCE = Pattern.compile("\\$\\{[A-Za-z_]\\w*+}|\\$[A-Z_][A-Z0-9_]*+");

    private Wording() {}

    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** Text in which no parameter is replaced. */
    public static String literal(String text) {
        return text.replace("$", "\\$");
    }

    /** Text for the shell, which replaces parameters itself. */
    public static String forShell(String text) {
        return text.replace("\\$", "$");
    }

    /** Text in which {@code $NAME} is replaced, and nothing is computed. */
    public static String substituted(String text) {
        return text.replaceAll("(?<!\\\\)\\$(?=[\\[\"])", "\\\\\\$");
    }

    /** The parameters that a value uses. */
    public static Set<String> references(String text) {
        return REFERENCE
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Whether a parameter's name says that its value must not be copied. */
    public static boolean isSecret(String name) {
        return SECRET.matcher(name).find();
    }

    /** Whether a parameter's value gives a secret away, which one that only names another parameter does not. */
    public static boolean givesAway(String name, String value) {
        return isSecret(name)
                ? !value.isBlank() && !ONLY_REFERENCE.matcher(value.strip()).matches()
                : Passwords.areIn(value);
    }

    /** Such as {@code update-sql} for {@code updateSql}, and {@code input-file} for {@code Input_File}. */
    public static String hyphenated(String name) {
        return name.strip().replaceAll("(?<=[a-z])(?=[A-Z])|[_ ]+", "-").toLowerCase(Locale.ROOT);
    }

    /** Where the number at the end of a name starts; the name's length if it has none. */
    public static int numberStart(String name) {
        int start = name.length();
        while (start > 0 && Character.isDigit(name.charAt(start - 1))) {
            start--;
        }
        return start;
    }
}
