package headwater.components.rows;

import headwater.components.jdbc.Dialect;
import headwater.components.jdbc.Spelling;
import headwater.components.jdbc.TableColumn;
import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DecimalType;
import headwater.dml.type.RealType;
import headwater.dml.type.Type;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Writes the rows of JDBC results as text for a {@link RowParser}. */
public final class ResultText {
    private static final int FETCH_BYTES = 4 << 20;
    private static final int MOST_FETCHED = 4096;

    /** Small, since nothing is known yet of how large a row is. */
    public static final int FIRST_FETCH = 16;

    private final Dialect dialect;
    private final TableColumn[] columns;

    /** By column; null for one that no field takes. */
    private final @Nullable Type[] takers;

    private long rows;
    private int largestRow = 1;

    public ResultText(Dialect dialect, Matching matching) {
        this.dialect = dialect;
        columns = matching.columns().toArray(new TableColumn[0]);
        takers = new Type[columns.length];
        for (int index = 0; index < matching.fields().size(); index++) {
            if (matching.cells().get(index) != Matching.NONE) {
                takers[matching.cells().get(index)] =
                        matching.fields().get(index).field().type();
            }
        }
    }

    /** Appends the row in hand, and has the driver fetch about as many bytes at a time whatever the size of a row. */
    public void append(ResultSet result, ByteSink out) throws SQLException {
        int start = out.size;
        try {
            appendCells(result, out);
        } catch (SQLException problem) {
            out.size = start;
            throw problem;
        }
        boolean isLargest = out.size - start > largestRow;
        largestRow = Math.max(largestRow, out.size - start);
        if (isLargest || Long.bitCount(++rows) == 1) {
            dialect.setFetchSize(result, (int) Math.max(
                    1, Math.min(Math.min(MOST_FETCHED, FIRST_FETCH + 2 * rows), FETCH_BYTES / largestRow)));
        }
    }

    private void appendCells(ResultSet result, ByteSink out) throws SQLException {
        for (int index = 0; index < columns.length; index++) {
            Type taker = takers[index];
            Object value = taker == null ? null : dialect.cell(result, index + 1, columns[index]);
            if (taker == null || value == null) {
                CopyText.putNull(out);
            } else if (value instanceof byte[] bytes) {
                CopyText.put(bytes, 0, bytes.length, out);
            } else {
                CopyText.put(value instanceof Double real ? spell(real, taker) : Spelling.of(value), out);
            }
            out.put((byte) (index == columns.length - 1 ? '\n' : '\t'));
        }
    }

    /** A double that stands for a decimal, as all of SQLite's do, is the decimal of 15 digits that is nearest. */
    private static String spell(double real, Type taker) {
        if (taker instanceof RealType || !Double.isFinite(real)) {
            return Double.toString(real);
        }
        BigDecimal near = new BigDecimal(real).round(Spelling.DOUBLE_DIGITS);
        boolean hasScale = taker instanceof DecimalType decimal
                && decimal.scale() != DecimalType.FREE
                && decimal.scale() < near.scale();
        return (hasScale || near.doubleValue() == real ? near : BigDecimal.valueOf(real))
                .stripTrailingZeros()
                .toPlainString();
    }
}
