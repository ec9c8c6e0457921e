package headwater.components.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import headwater.components.reading.LineRejector;
import headwater.components.values.Column;
import headwater.components.values.FieldNames;
import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which cell of a file's rows each of a format's columns takes, as the file's first row shows. */
final class Binding {
    /** For a column that the file does not supply. */
    static final int NO_CELL = -1;

    private static final int SAMPLE_BYTES = 1 << 15;
    private static final int LISTED_TITLES = 40;
    private static final String USUAL_SEPARATORS = ",;\t|";

    final List<Column> columns;
    final int[] cells;
    private final List<String> titles;
    private final boolean byName;
    private final List<String> missing = new ArrayList<>();
    private @Nullable String ambiguous;

    /** @param titles the cells of the first row */
    Binding(List<Column> columns, List<String> titles, boolean byName) {
        this.columns = columns;
        this.titles = titles;
        this.byName = byName;
        cells = new int[columns.size()];
        Arrays.fill(cells, NO_CELL);
        if (byName) {
            bindByName();
        }
        for (int index = 0, position = 0; index < cells.length; index++) {
            if (isRead(index) && !byName && position < titles.size()) {
                cells[index] = position++;
            } else if (isRead(index) && cells[index] == NO_CELL) {
                missing.add(columns.get(index).name());
            }
        }
    }

    /** How many cells every row has. */
    int width() {
        return titles.size();
    }

    /** What messages call the column of the format with that index. */
    String describe(int column) {
        String name = columns.get(column).name();
        return byName ? "column " + name : "column " + (cells[column] + 1) + " (" + name + ")";
    }

    boolean isComplete() {
        return missing.isEmpty() && ambiguous == null;
    }

    /** Why it is not complete. */
    String objection() {
        if (missing.isEmpty()) {
            return requireNonNull(ambiguous);
        }
        StringJoiner found = new StringJoiner(", ");
        for (String title : titles.subList(0, Math.min(titles.size(), LISTED_TITLES))) {
            byte[] bytes = title.getBytes(UTF_8);
            found.add(LineRejector.show(bytes, 0, bytes.length));
        }
        return "there is no column for " + String.join(", ", missing) + "; the " + (byName ? "header" : "first row")
                + " has " + found + (titles.size() > LISTED_TITLES ? ", ..." : "");
    }

    /**
     * The settings under which the format would find its columns in the bytes, as advice; or nothing.
     *
     * @param linesBefore how many of the file's lines come before them
     */
    String cure(ByteSink ahead, int from, long linesBefore, char separator) {
        byte[] sample = Arrays.copyOfRange(ahead.data, from, Math.min(ahead.size, from + SAMPLE_BYTES));
        for (char other : (separator + USUAL_SEPARATORS).toCharArray()) {
            for (CsvSample.Row row : CsvSample.split(sample, other, true)) {
                if (row.fault() == null
                        && (row.line() > 1 || other != separator)
                        && new Binding(columns, row.texts(), byName).isComplete()) {
                    StringJoiner settings = new StringJoiner(" and ", ". To read this file, set ", "");
                    if (other != separator) {
                        settings.add("separator=" + (other == '\t' ? "tab" : String.valueOf(other)));
                    }
                    if (row.line() > 1) {
                        settings.add("skip-lines=" + (linesBefore + row.line() - 1));
                    }
                    return settings.toString();
                }
            }
        }
        if (String.join("", titles).indexOf('\uFFFD') >= 0) {
            return ". It has bytes that are not legal in its character set: set charset to the file's";
        }
        boolean noneMatches = Arrays.stream(cells).allMatch(cell -> cell == NO_CELL);
        return byName && noneMatches ? ". If that row is data, set header=false" : "";
    }

    private boolean isRead(int column) {
        Field field = columns.get(column).field();
        return field.computation() == null && !Column.isLineEnd(field);
    }

    /** The closer match wins: the very name, then the name in any case, then its letters and digits alone. */
    private void bindByName() {
        boolean[] taken = new boolean[titles.size()];
        List<String> stripped = new ArrayList<>();
        List<String> lowered = new ArrayList<>();
        for (String title : titles) {
            stripped.add(title.strip());
            lowered.add(title.strip().toLowerCase(Locale.ROOT));
        }
        bind(stripped, name -> name, taken);
        bind(lowered, name -> name.toLowerCase(Locale.ROOT), taken);
        bind(FieldNames.keys(titles), FieldNames::key, taken);
        Map<String, Integer> bound = new HashMap<>();
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] != NO_CELL && !stripped.get(cells[index]).isEmpty()) {
                bound.put(stripped.get(cells[index]), index);
            }
        }
        for (int cell = 0; cell < taken.length; cell++) {
            Integer twin = bound.get(stripped.get(cell));
            if (!taken[cell] && twin != null) {
                ambiguous = "columns " + (cells[twin] + 1) + " and " + (cell + 1) + " are both named "
                        + Literals.quote(stripped.get(cell)) + "; give the format a field for the second, named "
                        + FieldNames.keys(titles).get(cell);
            }
        }
    }

    private void bind(List<String> forms, Function<String, String> formOfName, boolean[] taken) {
        Map<String, Integer> free = new HashMap<>();
        for (int cell = 0; cell < taken.length; cell++) {
            if (!taken[cell]) {
                free.putIfAbsent(forms.get(cell), cell);
            }
        }
        for (int index = 0; index < cells.length; index++) {
            Integer cell = cells[index] == NO_CELL && isRead(index)
                    ? free.remove(formOfName.apply(columns.get(index).name()))
                    : null;
            if (cell != null) {
                cells[index] = cell;
                taken[cell] = true;
            }
        }
    }
}
