package headwater.dml.assist;

import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;

/** What may be written after a word, as far as the words before it tell. */
enum Slot {
    /** A name that is being given to a field, variable or type. */
    NEW_NAME,
    /** The type of a field that is being declared. */
    TYPE,
    ANYTHING;

    static Slot after(Tokens tokens, int previous) {
        int opener = previous;
        boolean hasValue = false;
        boolean isInStatement = true;
        while (opener >= 0 && tokens.nesting(opener) <= 0) {
            isInStatement &= !tokens.is(opener, ";");
            hasValue |= isInStatement && tokens.is(opener, "=");
            opener = (tokens.partner(opener) >= 0 ? tokens.partner(opener) : opener) - 1;
        }
        if (tokens.is(opener, "[") && tokens.is(opener + 1, "record")) {
            return previous == opener + 1 || tokens.is(previous, ",") ? NEW_NAME : ANYTHING;
        }
        boolean declaresField = !hasValue && (tokens.is(opener, "record") || tokens.is(opener, "union"));
        int head = previous;
        while ((tokens.is(head, ")") || tokens.is(head, "]")) && tokens.partner(head) >= 0) {
            head = tokens.partner(head) - 1;
        }
        boolean followsType = tokens.kind(head) == Lexeme.Kind.TYPE
                ? head < previous
                : tokens.kind(head) == Lexeme.Kind.NAME && (declaresField || tokens.is(head - 1, "let"));
        if (followsType || (declaresField && tokens.is(head, "end")) || tokens.is(previous, "type")) {
            return NEW_NAME;
        }
        return declaresField || tokens.kind(previous) == Lexeme.Kind.TYPE ? TYPE : ANYTHING;
    }
}
