package headwater.components.database;

import headwater.components.jdbc.Dialect;
import headwater.components.jdbc.Sql;
import headwater.graph.database.SqlToken;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes out the condition that picks one partition's rows.
 *
 * @param condition the user's, if there is one
 */
record Ablocal(Dialect dialect, @Nullable Sql condition, int partition, int partitions) {
    static final String NAME = "ablocal";
    static final String PARTITION = "this_partition";
    private static final String PARTITIONS = "number_of_partitions";

    /**
     * A query with its calls of ABLOCAL replaced; with no query, the condition alone, which may be empty. Null if the
     * partitions would all read the same rows.
     */
    @Nullable
    String in(@Nullable Sql query) {
        if (query == null) {
            return condition != null || partitions > 1 ? picking("") : "";
        }
        return partitions > 1 && !query.mentions(NAME, PARTITION) ? null : replaced(query);
    }

    private @Nullable String picking(String column) {
        if (condition != null) {
            return "(" + new Ablocal(dialect, null, partition, partitions).replaced(condition) + ")";
        }
        if (partitions == 1) {
            return "(1 = 1)";
        }
        return column.isBlank()
                ? null
                : "(coalesce(" + dialect.share("(" + column + ")", partitions) + ", 0) = " + partition + ")";
    }

    private @Nullable String replaced(Sql sql) {
        List<SqlToken> tokens = sql.tokens();
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < tokens.size(); index++) {
            SqlToken token = tokens.get(index);
            StringBuilder argument = new StringBuilder();
            int end = token.is(NAME) || token.is(PARTITION) || token.is(PARTITIONS)
                    ? callEnd(tokens, index + 1, argument)
                    : -1;
            String replacement = end < 0
                    ? token.text()
                    : token.is(NAME)
                            ? picking(argument.toString())
                            : Integer.toString(token.is(PARTITION) ? partition : partitions);
            if (replacement == null) {
                return null;
            }
            text.append(replacement);
            index = Math.max(index, end);
        }
        return text.toString();
    }

    /** The index of the parenthesis that closes a call, or -1 if none opens there. */
    private static int callEnd(List<SqlToken> tokens, int start, StringBuilder argument) {
        int depth = 0;
        for (int index = start; index < tokens.size(); index++) {
            SqlToken token = tokens.get(index);
            if (depth == 0 && token.isCode() && !token.is("(")) {
                return -1;
            }
            if (token.is(")") && --depth == 0) {
                return index;
            }
            argument.append(depth > 0 ? token.text() : "");
            depth += token.is("(") ? 1 : 0;
        }
        return -1;
    }
}
