package headwater.dml.outline;

import headwater.dml.outline.RecordRow.Column;
import headwater.dml.syntax.Lexeme;
import headwater.dml.type.Literals;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A record format as rows. Each change is an edit of that row's own characters, or a {@link RefusedEdit}. */
public final class RecordOutline {
    /** What the NULL cell holds for a field that has a hidden flag, and no value that stands for NULL. */
    public static final String NULL_FLAG = "NULL";

    private static final Pattern NULL = Pattern.compile("NULL(?:\\s*\\((.*)\\))?", Pattern.DOTALL);
    private static final Pattern BARE_DELIMITER =
            Pattern.compile("(\\\\[nrt0]|\\\\x\\p{XDigit}{2}|[^\\p{L}\\p{N}_\"'$\\\\])+");

    private final String text;
    private final Lines lines;
    private final List<RecordRow> rows;
    private final @Nullable Range opener;

    public RecordOutline(String text) {
        this.text = text;
        lines = new Lines(text);
        RecordReader reader = new RecordReader(new Tokens(text), lines);
        rows = List.copyOf(reader.rows);
        opener = reader.opener;
    }

    public String text() {
        return text;
    }

    public List<RecordRow> rows() {
        return rows;
    }

    public String cell(RecordRow row, Column column) {
        Range range = row.cells().get(column);
        if (range == null || range.isEmpty()) {
            return "";
        }
        String written = range.in(text);
        return switch (column) {
            case NAME, TYPE -> written;
            case SIZE -> written.substring(1, written.length() - 1).strip();
            case VECTOR -> written.equals("[]") ? written : written.substring(1, written.length() - 1);
            case COMMENT -> written.substring(2).strip();
            case DEFAULT ->
                NULL.matcher(written.substring(1).strip()).matches()
                        ? ""
                        : written.substring(1).strip();
            case NULL -> {
                Matcher marker = NULL.matcher(written.substring(1).strip());
                yield marker.matches() ? Objects.requireNonNullElse(marker.group(1), NULL_FLAG) : "";
            }
        };
    }

    public Edit set(RecordRow row, Column column, String typed) {
        Range range = row.cells().get(column);
        if (range == null || !row.isEditable(column)) {
            throw new RefusedEdit("This can be changed only in the text.");
        }
        String value = typed.strip();
        if (value.equals(cell(row, column)) && !(column == Column.SIZE && value.isEmpty() && !typed.isEmpty())) {
            return new Edit(range.from(), "", "");
        }
        return switch (column) {
            case NAME -> lines.set(range, name(value));
            case TYPE -> lines.set(range, type(value));
            case SIZE ->
                bracketed(range, "(", BARE_DELIMITER.matcher(typed).matches() ? '"' + typed + '"' : value, ")");
            case VECTOR ->
                value.equals("[]")
                        ? Edit.replacing(text, range.from(), range.to(), value)
                        : bracketed(range, "[", value, "]");
            case DEFAULT -> suffix(range, "= ", Lines.contained(value, ","));
            case NULL ->
                suffix(range, "= ", value.isEmpty() || value.equals(NULL_FLAG) ? value : "NULL(" + marker(value) + ")");
            case COMMENT -> suffix(range, "// ", value.replaceAll("\\R", " "));
        };
    }

    /** Adds a field after a row, or as the first of a row that holds others; with no row, at the end. */
    public Edit add(@Nullable RecordRow after) {
        RecordRow near = after != null
                ? after
                : rows.stream()
                        .filter(row -> opener != null && row.list() == opener.from())
                        .reduce((earlier, later) -> later)
                        .orElse(null);
        Set<String> taken = rows.stream().map(row -> cell(row, Column.NAME)).collect(Collectors.toSet());
        int number = 1;
        while (taken.contains("field" + number)) {
            number++;
        }
        List<String> field = List.of("string(" + usualDelimiter() + ") field" + number + ";");
        Range into = near == null ? opener : after == null ? null : after.opener();
        if (into != null) {
            return lines.insertInto(into, field);
        }
        if (near == null || near.list() < 0) {
            throw new RefusedEdit("A field can be added here only in the text.");
        }
        return lines.insertAfter(near.whole(), field);
    }

    public Edit remove(RecordRow row) {
        return lines.remove(standingAlone(row).whole());
    }

    /** Swaps a row with its neighbour in the same record. */
    public Edit move(RecordRow row, boolean down) {
        int list = standingAlone(row).list();
        int step = down ? 1 : -1;
        for (int index = rows.indexOf(row) + step; index >= 0 && index < rows.size(); index += step) {
            RecordRow other = rows.get(index);
            if (other.list() == list) {
                return down ? lines.swap(row.whole(), other.whole()) : lines.swap(other.whole(), row.whole());
            }
        }
        return new Edit(row.whole().from(), "", "");
    }

    /** Puts a row into a subrecord of its own. */
    public Edit group(RecordRow row) {
        return lines.enclose(standingAlone(row).whole(), "record", "end " + cell(row, Column.NAME) + "_group;");
    }

    private static RecordRow standingAlone(RecordRow row) {
        if (row.list() < 0) {
            throw new RefusedEdit("This row is part of a larger declaration; change it in the text.");
        }
        return row;
    }

    private String usualDelimiter() {
        return rows.stream()
                .map(row -> cell(row, Column.SIZE))
                .filter(size -> size.matches("\"[^\"]+\"") && !size.contains("\\n"))
                .findFirst()
                .orElse("\",\"");
    }

    private Edit bracketed(Range range, String open, String value, String close) {
        return Edit.replacing(
                text, range.from(), range.to(), value.isEmpty() ? "" : Lines.contained(open + value + close));
    }

    private Edit suffix(Range range, String sign, String value) {
        return value.isEmpty()
                ? Edit.replacing(text, lines.skipBlanksBack(range.from()), range.to(), "")
                : lines.set(range, sign + value);
    }

    private static String marker(String value) {
        boolean isLiteral = value.matches("[AEU]?[\"'].*|-?[0-9.]+|\\$.*");
        return isLiteral ? Lines.contained(value, ",") : Literals.quote(value);
    }

    private static String name(String value) {
        if (!Lexeme.isName(value)) {
            throw new RefusedEdit(
                    "A name has letters, digits and underscores, starts with no digit, and is no reserved word.");
        }
        return value;
    }

    private static String type(String value) {
        RecordOutline trial = new RecordOutline("record " + Lines.contained(value) + " name; end");
        if (trial.rows.size() != 1
                || !trial.rows.get(0).isEditable(Column.TYPE)
                || !trial.cell(trial.rows.get(0), Column.TYPE).equals(value)) {
            throw new RefusedEdit(
                    "Give a type such as string or date(\"YYYY-MM-DD\"); its size has a column of its own.");
        }
        return value;
    }
}
