package headwater.project.proposal;

import headwater.dml.syntax.Lexeme;

/** Makes words usable as the names of fields. */
public final class Names {
    private Names() {}

    /** A word of letters, digits and underscores, with one more underscore if it starts with a digit or is reserved. */
    public static String legal(String word) {
        if (word.isEmpty() || Character.isDigit(word.charAt(0))) {
            return "_" + word;
        }
        return Lexeme.split(word).get(0).kind() == Lexeme.Kind.NAME ? word : word + "_";
    }
}
