package headwater.components.jdbc;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** Statements that are prepared when they are first needed, and closed together. */
public final class Prepared implements AutoCloseable {
    private final Link link;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    public Prepared(Link link) {
        this.link = link;
    }

    public PreparedStatement get(String sql) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        // SQLite's driver closes one after some errors.
        if (statement == null || statement.isClosed()) {
            statement = link.connection().prepareStatement(sql);
            statements.put(sql, statement);
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        for (PreparedStatement statement : statements.values()) {
            statement.close();
        }
    }
}
