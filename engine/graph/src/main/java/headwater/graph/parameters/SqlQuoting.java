package headwater.graph.parameters;

import headwater.graph.database.Dbms;
import headwater.graph.database.SqlCursor;

/** Keeps a parameter's value from being read as SQL. */
final class SqlQuoting {
    private SqlQuoting() {}

    /**
     * The value as it must be written where the cursor is.
     *
     * @param isQuoted whether it is to be a literal of its own
     * @param before the SQL so far
     */
    static String rendered(Binding value, boolean isQuoted, SqlCursor cursor, CharSequence before) {
        if (isQuoted) {
            return "'" + escaped(value, "'", cursor.dbms() == Dbms.MARIADB, cursor.dbms()) + "'";
        }
        // What stands between dollar quotes may be run as code.
        if (cursor.inQuotes()
                && !cursor.closing().startsWith("$")
                && !cursor.closing().equals("]")) {
            return escaped(value, cursor.closing(), cursor.hasEscapes(), cursor.dbms());
        }
        String text = value.text();
        if (value.outsider() != null) {
            throw ParameterException.invalid(
                    "the value of " + value.outsider() + " comes from -p or the environment, so"
                            + (cursor.inQuotes()
                                    ? " before this " + cursor.closing() + " it must be a number or a name"
                                    : " outside quotes it must be a number or a name; put it in quotes, or give the parameter"
                                            + " the type expression"));
        }
        if (cursor.dbms() != Dbms.MARIADB && (text.contains("\\'") || text.contains("\\\""))) {
            throw ParameterException.invalid("this value has a quote that is escaped as in DML, which would end a"
                    + " literal in SQL; write the literal in the component's own SQL");
        }
        // Two minus signs would start a comment.
        boolean joinsMinus = text.startsWith("-") && !before.isEmpty() && before.charAt(before.length() - 1) == '-';
        return joinsMinus ? " " + text : text;
    }

    private static String escaped(Binding value, String quote, boolean hasEscapes, Dbms dbms) {
        String text = value.text();
        if (dbms == Dbms.JDBC && value.outsider() != null && text.indexOf('\\') >= 0) {
            throw ParameterException.invalid("the value of " + value.outsider()
                    + " has a backslash, and it is not known" + " whether this database takes that as an escape");
        }
        return (hasEscapes ? text.replace("\\", "\\\\") : text).replace(quote, quote + quote);
    }
}
