package headwater.graph.database;

import java.util.ArrayList;
import java.util.List;

/** A piece of SQL. The pieces of a text, put end to end, are the text. */
public record SqlToken(Form form, String text) {
    public enum Form {
        BLANK,
        COMMENT,
        /** A keyword or a name. */
        WORD,
        NUMBER,
        STRING,
        QUOTED_NAME,
        /** Quotes that are never closed. */
        UNCLOSED,
        /** Such as {@code :amount} or {@code :sale.day}. */
        FIELD,
        SYMBOL
    }

    public static List<SqlToken> of(String text, Dbms dbms) {
        List<SqlToken> tokens = new ArrayList<>();
        SqlCursor cursor = new SqlCursor(text, dbms);
        for (int start = 0, end; start < text.length(); start = end) {
            boolean isComment = cursor.isComment(start);
            end = cursor.pass(start);
            Form form = isComment ? Form.COMMENT : formOf(text.charAt(start));
            if (cursor.inQuotes()) {
                form = "\"`]".contains(cursor.closing()) ? Form.QUOTED_NAME : Form.STRING;
                while (end < text.length() && cursor.inQuotes()) {
                    end = cursor.pass(end);
                }
                form = cursor.inQuotes() ? Form.UNCLOSED : form;
            } else if (text.startsWith("::", start)) {
                end++;
            } else if (text.charAt(start) == ':' && startsName(text, end) && !followsName(text, start)) {
                form = Form.FIELD;
                end = nameEnd(text, end);
            }
            tokens.add(new SqlToken(form, text.substring(start, end)));
        }
        return tokens;
    }

    /** Whether it is that word, in any case, or that symbol. */
    public boolean is(String word) {
        return (form == Form.WORD || form == Form.SYMBOL) && text.equalsIgnoreCase(word);
    }

    /** MariaDB runs a comment that starts with an exclamation mark. */
    public boolean isCode() {
        return form != Form.BLANK && (form != Form.COMMENT || text.startsWith("/*!"));
    }

    private static Form formOf(char first) {
        if (Character.isWhitespace(first)) {
            return Form.BLANK;
        }
        return Character.isDigit(first)
                ? Form.NUMBER
                : first == '_' || Character.isLetter(first) ? Form.WORD : Form.SYMBOL;
    }

    private static boolean startsName(String text, int at) {
        return at < text.length() && formOf(text.charAt(at)) == Form.WORD;
    }

    /** As in a slice of an array, or a label. */
    private static boolean followsName(String text, int at) {
        return at > 0 && Character.isLetterOrDigit(text.charAt(at - 1));
    }

    private static int nameEnd(String text, int start) {
        int at = start;
        while (startsName(text, at)
                || (at < text.length() && Character.isDigit(text.charAt(at)))
                || (text.startsWith(".", at) && startsName(text, at + 1))) {
            at++;
        }
        return at;
    }
}
