package headwater.components.jdbc;

import headwater.graph.database.Dbms;
import headwater.graph.database.SqlToken;
import headwater.graph.database.SqlToken.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One SQL statement, without its semicolon or the comments around it. */
public final class Sql {
    private static final List<String> ROUTINES = List.of("trigger", "procedure", "function", "event");
    private static final List<String> UNCOUNTED_ENDS = List.of("if", "loop", "while", "repeat", "for");
    private static final int LONGEST_SHOWN = 60;

    private final List<SqlToken> tokens;
    private final List<SqlToken> code = new ArrayList<>();
    private final Dbms dbms;

    private Sql(List<SqlToken> tokens, Dbms dbms) {
        this.tokens = tokens;
        this.dbms = dbms;
        for (SqlToken token : tokens) {
            if (token.isCode()) {
                code.add(token);
            }
        }
    }

    /** The statements of a text. A semicolon in the body of a trigger or routine ends none. */
    public static List<Sql> split(String text, Dbms dbms) {
        Sql whole = new Sql(SqlToken.of(text, dbms), dbms);
        List<Sql> statements = new ArrayList<>();
        List<SqlToken> current = new ArrayList<>();
        int index = -1;
        int first = 0;
        int depth = 0;
        boolean hasBody = false;
        for (SqlToken token : whole.tokens) {
            if (token.isCode()) {
                index++;
                hasBody |= whole.startsBody(first, index);
                depth += hasBody ? whole.nesting(index, depth) : 0;
            }
            if (token.is(";") && depth <= 0) {
                // Oracle's blocks need theirs.
                if (hasBody && dbms == Dbms.JDBC && whole.word(index - 1).equals("end")) {
                    current.add(token);
                }
                addTrimmed(current, dbms, statements);
                current = new ArrayList<>();
                first = index + 1;
                depth = 0;
                hasBody = false;
            } else if (token.isCode() || !current.isEmpty()) {
                current.add(token);
            }
        }
        addTrimmed(current, dbms, statements);
        return statements;
    }

    private static void addTrimmed(List<SqlToken> tokens, Dbms dbms, List<Sql> statements) {
        while (!tokens.isEmpty() && !tokens.get(tokens.size() - 1).isCode()) {
            tokens.remove(tokens.size() - 1);
        }
        if (!tokens.isEmpty()) {
            statements.add(new Sql(tokens, dbms));
        }
    }

    private boolean startsBody(int first, int index) {
        if (index == first || !word(first).equals("create") || !ROUTINES.contains(word(index))) {
            return index == first && opensBlock(index);
        }
        // After one of these, the word is only a name.
        for (int before = first; before < index; before++) {
            if (List.of("table", "view", "index", "(").contains(word(before))) {
                return false;
            }
        }
        return true;
    }

    private boolean opensBlock(int index) {
        String next = word(index + 1);
        return word(index).equals("begin")
                && (dbms == Dbms.JDBC
                        ? !List.of("", ";", "transaction", "tran", "work").contains(next)
                        : dbms == Dbms.MARIADB && next.equals("not"));
    }

    private int nesting(int index, int depth) {
        if (word(index - 1).equals(".") || (depth == 0 && word(index).equals("end"))) {
            return 0;
        }
        return switch (word(index)) {
            // In SQLite and PostgreSQL, bodies do not nest, and begin can be a column.
            case "begin" -> depth == 0 || dbms == Dbms.MARIADB || dbms == Dbms.JDBC ? 1 : 0;
            case "case" -> word(index - 1).equals("end") ? 0 : 1;
            case "end" -> UNCOUNTED_ENDS.contains(word(index + 1)) ? 0 : -1;
            default -> 0;
        };
    }

    /** The piece of code with that index, in lower case; empty if there is none. */
    String word(int index) {
        return index >= 0 && index < code.size() ? code.get(index).text().toLowerCase(Locale.ROOT) : "";
    }

    public List<SqlToken> tokens() {
        return tokens;
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        for (SqlToken token : tokens) {
            text.append(token.text());
        }
        return text.toString();
    }

    /** As JDBC prepares it, with a question mark for each of its {@link #fields}. */
    public String prepared() {
        StringBuilder text = new StringBuilder();
        for (SqlToken token : tokens) {
            text.append(token.form() == Form.FIELD ? "?" : token.is("?") ? "??" : token.text());
        }
        return text.toString();
    }

    /** The names after colons, in order. */
    public List<String> fields() {
        List<String> names = new ArrayList<>();
        for (SqlToken token : code) {
            if (token.form() == Form.FIELD) {
                names.add(token.text().substring(1));
            }
        }
        return names;
    }

    public boolean startsWith(String... verbs) {
        return List.of(verbs).contains(word(0));
    }

    public boolean mentions(String... words) {
        for (int index = 0; index < code.size(); index++) {
            if (List.of(words).contains(word(index))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a query says that it writes, locks rows or draws from a sequence. */
    public boolean writes() {
        for (int index = 0; index < code.size(); index++) {
            boolean isFunction = word(index + 1).equals("(");
            if ((word(index).equals("insert") && !isFunction)
                    || (word(index).equals("next") && word(index + 1).equals("value"))) {
                return true;
            }
        }
        return startsWith("call", "merge", "replace") || mentions("update", "delete", "nextval", "setval");
    }

    public boolean controlsTransaction() {
        return (startsWith("begin") && !opensBlock(0))
                || startsWith("commit", "end", "abort", "xa")
                || (startsWith("rollback") && !mentions("to"))
                || (startsWith("start", "prepare") && word(1).equals("transaction"))
                || (startsWith("set") && mentions("autocommit"));
    }

    public boolean definesData() {
        return startsWith("create", "alter", "drop", "truncate", "rename", "grant", "revoke");
    }

    /** Whether all that it changes ends with the connection. */
    public boolean isSetting() {
        return startsWith("set", "use", "pragma", "attach");
    }

    public boolean dropsTable() {
        return startsWith("drop") && word(1).equals("table");
    }

    /** The tables that it plainly writes to, as they are written. */
    public List<String> targets() {
        List<String> names = new ArrayList<>();
        for (int index = 0; index + 1 < code.size(); index++) {
            if (word(index).equals("into")
                    || (index == 0 && startsWith("update"))
                    || (index == 1 && startsWith("delete") && word(1).equals("from"))) {
                String name = code.get(index + 1).text();
                boolean isQualified = word(index + 2).equals(".") && index + 3 < code.size();
                names.add(isQualified ? name + "." + code.get(index + 3).text() : name);
            }
        }
        return names;
    }

    /** Its first words, for a message. It stops before any literal, which may be a new user's password. */
    public String opening() {
        StringBuilder text = new StringBuilder();
        for (SqlToken token : tokens) {
            boolean isLiteral = token.form() == Form.STRING
                    || (dbms == Dbms.MARIADB && token.text().startsWith("\""));
            if (isLiteral
                    || token.is("identified")
                    || text.length() + token.text().length() > LONGEST_SHOWN) {
                return text.toString().strip() + " ...";
            }
            boolean followsBlank = !text.isEmpty() && text.charAt(text.length() - 1) == ' ';
            text.append(token.isCode() ? token.text() : followsBlank ? "" : " ");
        }
        return text.toString();
    }
}
