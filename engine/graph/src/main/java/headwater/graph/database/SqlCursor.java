package headwater.graph.database;

/** Walks SQL, knowing just enough of its database's syntax to tell code from comments and from what is in quotes. */
public final class SqlCursor {
    private final String text;
    private final Dbms dbms;

    /** What ends the quotes that it is in; empty outside any. */
    private String closing = "";

    private boolean hasEscapes;

    public SqlCursor(String text, Dbms dbms) {
        this.text = text;
        this.dbms = dbms;
    }

    public Dbms dbms() {
        return dbms;
    }

    public boolean inQuotes() {
        return !closing.isEmpty();
    }

    /** What ends the quotes that it is in. */
    public String closing() {
        return closing;
    }

    /** Whether a backslash is an escape in the quotes that it is in. */
    public boolean hasEscapes() {
        return hasEscapes;
    }

    /** Whether PostgreSQL's {@code $$} or {@code $tag$} opens or closes a text at an offset. */
    public boolean isDollarQuote(int at) {
        if (dbms != Dbms.POSTGRESQL || text.charAt(at) != '$') {
            return false;
        }
        if (inQuotes()) {
            return text.startsWith(closing, at);
        }
        int end = wordEnd(at + 1) + 1;
        return text.startsWith("$", end - 1) && text.indexOf(text.substring(at, end), end) >= 0;
    }

    public boolean isComment(int at) {
        if (inQuotes()) {
            return false;
        }
        if (dbms == Dbms.MARIADB && !text.startsWith("/*", at)) {
            return text.charAt(at) == '#'
                    || (text.startsWith("--", at) && (at + 2 == text.length() || text.charAt(at + 2) <= ' '));
        }
        return text.startsWith("--", at) || text.startsWith("/*", at);
    }

    /** Passes the comment, word, quote, escape or single character at an offset, and returns where it ends. */
    public int pass(int at) {
        if (inQuotes()) {
            return passQuoted(at);
        }
        if (isComment(at)) {
            return text.startsWith("/*", at) ? blockEnd(at) : lineEnd(at);
        }
        if (isDollarQuote(at)) {
            return open(text.substring(at, wordEnd(at + 1) + 1), false, wordEnd(at + 1) + 1);
        }
        if (dbms == Dbms.POSTGRESQL && text.regionMatches(true, at, "e'", 0, 2)) {
            return open("'", true, at + 2);
        }
        char first = text.charAt(at);
        if (first == '\'' || first == '"' || (first == '`' && dbms != Dbms.POSTGRESQL)) {
            return open(String.valueOf(first), dbms == Dbms.MARIADB && first != '`', at + 1);
        }
        if (first == '[' && (dbms == Dbms.SQLITE || dbms == Dbms.JDBC)) {
            return open("]", false, at + 1);
        }
        return Math.max(at + 1, wordEnd(at));
    }

    private int open(String end, boolean escapes, int next) {
        closing = end;
        hasEscapes = escapes;
        return next;
    }

    private int passQuoted(int at) {
        if (hasEscapes && text.charAt(at) == '\\') {
            return Math.min(text.length(), at + 2);
        }
        if (!text.startsWith(closing, at)) {
            return at + 1;
        }
        int end = at + closing.length();
        if (closing.length() == 1 && !closing.equals("]") && text.startsWith(closing, end)) {
            return end + 1;
        }
        return open("", false, end);
    }

    private int wordEnd(int start) {
        int at = start;
        while (at < text.length() && (text.charAt(at) == '_' || Character.isLetterOrDigit(text.charAt(at)))) {
            at++;
        }
        return at;
    }

    private int lineEnd(int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) != '\n' && (text.charAt(at) != '\r' || dbms != Dbms.POSTGRESQL)) {
            at++;
        }
        return at;
    }

    private int blockEnd(int start) {
        int depth = 1;
        int at = start + 2;
        while (at < text.length() && depth > 0) {
            int change = text.startsWith("*/", at) ? -1 : dbms == Dbms.POSTGRESQL && text.startsWith("/*", at) ? 1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
        }
        return at;
    }
}
