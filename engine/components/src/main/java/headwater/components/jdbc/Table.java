package headwater.components.jdbc;

import static java.util.Objects.requireNonNull;

import headwater.graph.database.Dbms;
import headwater.graph.database.SqlToken;
import headwater.graph.database.SqlToken.Form;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/**
 * A table or view that exists.
 *
 * @param parts its name as the database spells it, after that of its schema if one was given
 * @param quoted its name in SQL
 */
public record Table(List<String> parts, String quoted, List<TableColumn> columns) {
    private static final int MOST_PARTS = 3;

    /** Takes a name as it is spelled, or else in the letter case that the database gives to a name without quotes. */
    public static Table find(Link link, String name) throws SQLException {
        DatabaseMetaData about = link.connection().getMetaData();
        UnaryOperator<String> folding = about.storesUpperCaseIdentifiers()
                ? part -> part.toUpperCase(Locale.ROOT)
                : about.storesLowerCaseIdentifiers() ? part -> part.toLowerCase(Locale.ROOT) : part -> part;
        SQLException first = null;
        for (List<String> parts : new LinkedHashSet<>(List.of(parts(name, part -> part), parts(name, folding)))) {
            try {
                return link.attempt(() -> describe(link, parts));
            } catch (SQLException problem) {
                first = first == null ? problem : first;
            }
        }
        throw requireNonNull(first);
    }

    /** How the user writes the name of a table, so that it is found again. */
    public static String written(List<String> parts) {
        StringJoiner name = new StringJoiner(".");
        for (String part : parts) {
            boolean isPlain = parts(part, same -> same).equals(List.of(part)) && !part.contains("\"");
            name.add(isPlain ? part : '"' + part.replace("\"", "\"\"") + '"');
        }
        return name.toString();
    }

    /** A name splits at dots, other than in double quotes or backticks. */
    static List<String> parts(String name, UnaryOperator<String> folding) {
        List<String> parts = new ArrayList<>();
        String rest = name.strip();
        while (true) {
            int end = parts.size() == MOST_PARTS - 1 || rest.indexOf('.') < 0 ? rest.length() : rest.indexOf('.');
            SqlToken first =
                    rest.isEmpty() ? null : SqlToken.of(rest, Dbms.SQLITE).get(0);
            boolean isQuoted = first != null
                    && first.form() == Form.QUOTED_NAME
                    && (rest.equals(first.text())
                            || rest.startsWith(".", first.text().length()));
            if (first != null && isQuoted) {
                end = first.text().length();
                String quote = rest.substring(0, 1);
                parts.add(rest.substring(1, end - 1).replace(quote + quote, quote));
            } else {
                parts.add(folding.apply(rest.substring(0, end)));
            }
            if (end == rest.length()) {
                return parts;
            }
            rest = rest.substring(end + 1);
        }
    }

    private static Table describe(Link link, List<String> parts) throws SQLException {
        String quoted = link.quote(parts);
        try (Statement statement = link.connection().createStatement();
                ResultSet none = statement.executeQuery("select * from " + quoted + " where 1 = 0")) {
            return new Table(parts, quoted, link.dialect.columns(statement, none.getMetaData()));
        }
    }
}
