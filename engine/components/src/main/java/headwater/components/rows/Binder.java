package headwater.components.rows;

import headwater.components.jdbc.Dialect;
import headwater.components.jdbc.TableColumn;
import headwater.components.values.Column;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's way from records to the values of a prepared statement. */
public final class Binder {
    private final RecordLayout layout;
    private final Dialect dialect;
    private final Register view;
    private final List<FieldValue> fields = new ArrayList<>();
    private final @Nullable Object[] values;

    /** For a statement of the user's, whose places take these fields. */
    public static Binder of(RecordLayout layout, Dialect dialect, List<Column> fields) {
        return new Binder(layout, dialect, fields, Collections.nCopies(fields.size(), TableColumn.UNKNOWN));
    }

    /** For a statement whose places are those of {@link Matching#columnList}. */
    public static Binder of(RecordLayout layout, Dialect dialect, Matching matching) {
        return new Binder(
                layout, dialect, matching.matchedFields(), matching.narrowed().columns());
    }

    private Binder(RecordLayout layout, Dialect dialect, List<Column> taken, List<TableColumn> columns) {
        this.layout = layout;
        this.dialect = dialect;
        view = layout.newRegister();
        for (int index = 0; index < taken.size(); index++) {
            fields.add(new FieldValue(taken.get(index), columns.get(index)));
        }
        values = new Object[fields.size()];
    }

    public int size() {
        return values.length;
    }

    /** Takes a record's values in hand, or throws a {@link DmlException} that names the field. */
    public void take(RecordBuffer records, int record) {
        layout.view(view, records, record);
        for (int index = 0; index < values.length; index++) {
            FieldValue field = fields.get(index);
            try {
                Object value = field.in(view);
                values[index] = value == null ? null : dialect.storable(value, field.column);
            } catch (DmlException error) {
                throw field.blame(error);
            }
        }
    }

    /** Gives the statement the values in hand, and returns it. */
    public PreparedStatement bind(PreparedStatement statement) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            dialect.bind(statement, index + 1, values[index], fields.get(index).nullType());
        }
        return statement;
    }
}
