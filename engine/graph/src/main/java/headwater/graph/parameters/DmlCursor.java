package headwater.graph.parameters;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/** Walks DML that cannot be parsed yet, knowing just enough to tell code from comments, literals and delimiters. */
final class DmlCursor {
    private static final String DELIMITER = "delimiter";
    private static final Set<String> DELIMITED = Set.of("string", "decimal", "void", DELIMITER);

    private final String text;
    /** The word before each open parenthesis. */
    private final Deque<String> callers = new ArrayDeque<>();

    private String lastWord = "";
    private boolean delimiterHere;
    private char quote;

    DmlCursor(String text) {
        this.text = text;
    }

    boolean inLiteral() {
        return quote != 0;
    }

    /** Whether the current literal is a type's delimiter, or one that started here would be. */
    boolean atDelimiter() {
        return delimiterHere;
    }

    /** Notes that a parameter stood here. */
    void passValue() {
        if (!inLiteral()) {
            lastWord = "";
            delimiterHere = false;
        }
    }

    /** Passes the comment, word, escape or single character at an offset, and returns where it ends. */
    int pass(int at) {
        char character = text.charAt(at);
        if (inLiteral()) {
            if (character == quote) {
                quote = 0;
                passValue();
            }
            return Math.min(text.length(), character == '\\' ? at + 2 : at + 1);
        }
        if (text.startsWith("//", at)) {
            return after("\n", at);
        }
        if (text.startsWith("/*", at)) {
            return after("*/", at + 2);
        }
        int wordEnd = Quoting.nameEnd(text, at);
        if (wordEnd > at) {
            boolean isCharsetPrefix = wordEnd < text.length() && isQuote(text.charAt(wordEnd));
            delimiterHere &= isCharsetPrefix;
            lastWord = text.substring(at, wordEnd);
            return wordEnd;
        }
        if (isQuote(character)) {
            quote = character;
        } else if (!Character.isWhitespace(character)) {
            passPunctuation(character);
        }
        return at + 1;
    }

    private void passPunctuation(char character) {
        String word = lastWord;
        passValue();
        if (character == '(') {
            callers.push(word);
            delimiterHere = DELIMITED.contains(word);
        } else if (character == ')') {
            String caller = callers.isEmpty() ? "" : callers.pop();
            // A date's delimiter is in a second pair of parentheses.
            lastWord = caller.equals("date") || caller.equals("datetime") ? DELIMITER : "";
        } else if (character == '=' && word.equals(DELIMITER)) {
            lastWord = DELIMITER;
            delimiterHere = true;
        }
    }

    private int after(String end, int from) {
        int found = text.indexOf(end, from);
        return found < 0 ? text.length() : found + end.length();
    }

    private static boolean isQuote(char character) {
        return character == '"' || character == '\'';
    }
}
