package headwater.components.rows;

import headwater.components.jdbc.Link;
import headwater.components.jdbc.TableColumn;
import headwater.components.values.Column;
import headwater.components.values.FieldNames;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Field;
import headwater.dml.type.Type;
import headwater.runtime.failure.JobFailure;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/**
 * Which column each field of a format goes with.
 *
 * @param cells for each of the {@code fields}, the index of its column, or {@link #NONE}
 */
public record Matching(List<Column> fields, List<TableColumn> columns, List<Integer> cells) {
    public static final int NONE = -1;

    /** For a read, in which a field with a constant default needs no column. Throws {@link JobFailure}. */
    public static Matching forReading(Type format, List<TableColumn> columns, String source) {
        return of(format, columns, source, true);
    }

    public static Matching forWriting(Type format, List<TableColumn> columns, String table) {
        return of(format, columns, table, false);
    }

    /** The closer match wins: the very name, then the name in any case, then its letters and digits alone. */
    private static Matching of(Type format, List<TableColumn> columns, String source, boolean isRead) {
        List<Column> fields = Column.of(format);
        List<String> names = new ArrayList<>();
        List<String> lowered = new ArrayList<>();
        for (TableColumn column : columns) {
            names.add(column.name());
            lowered.add(column.name().toLowerCase(Locale.ROOT));
        }
        List<List<String>> forms = List.of(names, lowered, FieldNames.keys(names));
        List<UnaryOperator<String>> ways =
                List.of(name -> name, name -> name.toLowerCase(Locale.ROOT), FieldNames::key);
        List<Integer> cells = new ArrayList<>(Collections.nCopies(fields.size(), NONE));
        BitSet taken = new BitSet();
        for (int way = 0; way < ways.size(); way++) {
            Map<String, Integer> free = new HashMap<>();
            for (int cell = taken.nextClearBit(0); cell < names.size(); cell = taken.nextClearBit(cell + 1)) {
                free.putIfAbsent(forms.get(way).get(cell), cell);
            }
            for (int index = 0; index < fields.size(); index++) {
                Integer cell = cells.get(index) == NONE
                                && isData(fields.get(index).field(), isRead)
                        ? free.remove(ways.get(way).apply(fields.get(index).name()))
                        : null;
                if (cell != null) {
                    cells.set(index, cell);
                    taken.set(cell);
                }
            }
        }
        Matching matching = new Matching(fields, columns, cells);
        matching.requireComplete(names, taken, source, isRead);
        return matching;
    }

    private static boolean isData(Field field, boolean isRead) {
        return !Column.isLineEnd(field) && !(isRead && field.computation() != null);
    }

    private void requireComplete(List<String> names, BitSet taken, String source, boolean isRead) {
        for (int index = 0; index < fields.size(); index++) {
            Column field = fields.get(index);
            int cell = cells.get(index);
            boolean isOptional =
                    !isData(field.field(), true) || (isRead && Column.constantDefault(field.field()) != null);
            if (cell == NONE && !isOptional) {
                String hint = Suggestions.hint(field.name(), names);
                throw new JobFailure(source + " has no column for the field " + field.name()
                        + (hint.isEmpty() ? "; it has " + String.join(", ", names) : hint));
            }
            if (cell != NONE && !taken.get(names.lastIndexOf(names.get(cell)))) {
                throw new JobFailure(
                        source + " has two columns named " + names.get(cell) + "; name one otherwise with AS");
            }
        }
        if (taken.isEmpty() && !fields.isEmpty()) {
            throw new JobFailure(source + " has no column for any field; it has " + String.join(", ", names));
        }
    }

    /** The columns that have a field, in the order of the fields, as a list in SQL. */
    public String columnList(Link link) throws SQLException {
        StringJoiner list = new StringJoiner(", ");
        for (int cell : cells) {
            if (cell != NONE) {
                list.add(link.quote(List.of(columns.get(cell).name())));
            }
        }
        return list.toString();
    }

    /** The fields that have a column. */
    List<Column> matchedFields() {
        List<Column> matched = new ArrayList<>();
        for (int index = 0; index < fields.size(); index++) {
            if (cells.get(index) != NONE) {
                matched.add(fields.get(index));
            }
        }
        return matched;
    }

    /** The same for a result that has only the columns of {@link #columnList}. */
    Matching narrowed() {
        List<TableColumn> kept = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (int cell : cells) {
            places.add(cell == NONE ? NONE : kept.size());
            if (cell != NONE) {
                kept.add(columns.get(cell));
            }
        }
        return new Matching(fields, kept, places);
    }
}
