package headwater.project.importing.ksh;

import headwater.project.importing.foreign.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads words by the shell's rules of quoting. */
final class WordReader {

    private static final int MOST_DEPTH = 50;
    private static final String WORD_ENDS = " \t\n;&|<>()";
    private static final Pattern FALLBACK = Pattern.compile("([A-Za-z_]\\w*+)(:?[-=]|(?=}))");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");

    private final String text;
    private int depth;
    int at;

    WordReader(String text) {
        this.text = text;
    }

    Word word() {
        return word(WORD_ENDS);
    }

    private Word word(String ends) {
        if (++depth > MOST_DEPTH) {
            throw Unreadable.at(text, at, "substitutions are nested too deeply: the limit is " + MOST_DEPTH);
        }
        int start = at;
        List<Word.Piece> pieces = new ArrayList<>();
        StringBuilder literal = new StringBuilder();
        int openQuote = -1;
        while (at < text.length() && (openQuote >= 0 || ends.indexOf(text.charAt(at)) < 0)) {
            char character = text.charAt(at);
            Word.Piece piece = character == '$' || character == '`' ? substitution() : null;
            if (piece != null) {
                flush(literal, pieces);
                pieces.add(piece);
            } else if (character == '"') {
                openQuote = openQuote < 0 ? at : -1;
                at++;
            } else if (character == '\'' && openQuote < 0) {
                int end = closing('\'', at);
                literal.append(text, at + 1, end);
                at = end + 1;
            } else if (character == '\\'
                    && at + 1 < text.length()
                    && (openQuote < 0 || "$`\"\\\n".indexOf(text.charAt(at + 1)) >= 0)) {
                literal.append(text.charAt(at + 1) == '\n' ? "" : text.charAt(at + 1));
                at += 2;
            } else {
                literal.append(character);
                at++;
            }
        }
        if (openQuote >= 0) {
            throw unclosed(openQuote);
        }
        flush(literal, pieces);
        depth--;
        return new Word(text.substring(start, at), pieces);
    }

    /** Null, and nothing read, for a dollar sign that starts none. */
    private Word.@Nullable Piece substitution() {
        int start = at;
        Matcher name = NAME.matcher(text).region(at + 1, text.length());
        if (text.charAt(at) == '`') {
            at = closing('`', at) + 1;
        } else if (name.lookingAt()) {
            at = name.end();
            return new Word.Variable(name.group(), null);
        } else if (text.startsWith("${", at)) {
            Matcher simple = FALLBACK.matcher(text).region(at + 2, text.length());
            boolean isSimple = simple.lookingAt();
            at = isSimple ? simple.end() : at + 2;
            Word rest = word("}");
            passClosing(start);
            if (isSimple) {
                return new Word.Variable(simple.group(1), simple.group(2).isEmpty() ? null : rest);
            }
        } else if (text.startsWith("$(", at)) {
            at += 2;
            for (int open = 1; open > 0; passClosing(start)) {
                word("()");
                open += text.startsWith("(", at) ? 1 : -1;
            }
        } else if (at + 1 < text.length() && "0123456789$?#*@!".indexOf(text.charAt(at + 1)) >= 0) {
            at += 2;
        } else {
            return null;
        }
        return new Word.Computed(text.substring(start, at));
    }

    private void passClosing(int opening) {
        if (at++ >= text.length()) {
            throw unclosed(opening);
        }
    }

    private int closing(char quote, int opening) {
        int end = text.indexOf(quote, opening + 1);
        if (end < 0) {
            throw unclosed(opening);
        }
        return end;
    }

    private Unreadable unclosed(int opening) {
        return Unreadable.at(
                text, opening, "the quote or substitution that starts here never ends; the file may be cut short");
    }

    private static void flush(StringBuilder literal, List<Word.Piece> pieces) {
        if (!literal.isEmpty()) {
            pieces.add(new Word.Literal(literal.toString()));
            literal.setLength(0);
        }
    }
}
