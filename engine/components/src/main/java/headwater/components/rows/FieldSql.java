package headwater.components.rows;

import headwater.components.jdbc.Sql;
import headwater.components.values.Column;
import java.util.List;

/** A statement of the user's, with the field for each {@code :name} in it. */
public record FieldSql(Sql sql, List<Column> fields) {}
