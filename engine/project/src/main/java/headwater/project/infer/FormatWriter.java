package headwater.project.infer;

import static java.util.Objects.requireNonNull;

import headwater.dml.type.DateFormat;
import headwater.dml.type.Literals;
import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.ColumnNames;
import headwater.project.proposal.NoProposal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Settles each column's type from its evidence, and writes the format. */
final class FormatWriter {
    final char decimalMark;

    private final List<String> titles;
    private final List<String> names;
    private final Evidence[] columns;
    private final char separator;
    private final Choices choices;

    FormatWriter(List<String> titles, Evidence[] columns, char separator, Choices choices) {
        this.titles = titles;
        this.columns = columns;
        this.separator = separator;
        this.choices = choices;
        names = ColumnNames.of(titles);
        String settled = choices.get(Choice.DECIMAL_MARK);
        decimalMark = settled != null ? settled.charAt(0) : separator == ',' ? '.' : findDecimalMark();
    }

    /** A DML literal in which nothing is taken for a parameter. */
    static String quote(String text) {
        return Literals.quote(text).replace("$", "\\x24");
    }

    String write(Map<String, String> settings, @Nullable String remark, boolean isAscii) {
        StringBuilder text = new StringBuilder(ReaderLine.of(settings))
                .append(remark == null ? "" : "// " + remark + "\n")
                .append(isAscii ? "record\n" : "utf8 record\n");
        for (int index = 0; index < columns.length; index++) {
            text.append("  ").append(field(index)).append('\n');
        }
        return text.append("end\n").toString();
    }

    /** Columns of nothing but numbers decide; failing those, the numbers of columns that also have such as n/a. */
    private char findDecimalMark() {
        for (boolean isTyped : List.of(true, false)) {
            for (char mark : List.of('.', ',')) {
                for (Evidence column : columns) {
                    Numerals numerals = column.isTyped() == isTyped ? column.numerals : null;
                    if (numerals != null && numerals.mark == mark && numerals.markIsCertain) {
                        return mark;
                    }
                }
            }
        }
        for (int index = 0; index < columns.length; index++) {
            Numerals numerals = columns[index].isTyped() ? columns[index].numerals : null;
            if (numerals != null && numerals.mark != 0) {
                throw question(index, "may have a decimal mark or a thousands mark", Choice.DECIMAL_MARK);
            }
        }
        return '.';
    }

    private String field(int index) {
        Evidence column = columns[index];
        String delimiter = quote(index == columns.length - 1 ? "\n" : String.valueOf(separator));
        String type = column.isTyped() ? type(index, delimiter) : null;
        boolean isNullable = column.hasEmpty || (type != null && column.hasBlank);
        // Only a hidden flag can tell an empty string from NULL.
        String fallback = !isNullable ? "" : column.hasQuotedEmpty ? " = NULL" : " = NULL(\"\")";
        List<String> notes = new ArrayList<>();
        String title = titles.get(index).strip();
        if (!title.isEmpty() && !words(title).equalsIgnoreCase(words(names.get(index)))) {
            notes.add(quote(title));
        }
        Evidence.Example reason = column.isTyped() && type == null ? column.example : column.misfit();
        if (reason != null) {
            notes.add("a string, as line " + reason.line() + " has " + quote(reason.text()));
        }
        return (type == null ? "string(" + delimiter + ")" : type) + " " + names.get(index) + fallback + ";"
                + (notes.isEmpty() ? "" : " // " + String.join("; ", notes));
    }

    private static String words(String name) {
        return name.replace('_', ' ').strip();
    }

    /** Null for a string. */
    private @Nullable String type(int index, String delimiter) {
        Numerals numerals = columns[index].numerals;
        if (numerals == null) {
            DateFormat date = date(index);
            return date == null
                    ? null
                    : (date.hasTime() ? "datetime(" : "date(") + quote(date.pattern()) + ")(" + delimiter + ")";
        }
        if (numerals.mark != 0 && numerals.mark != decimalMark) {
            return null;
        }
        String details = numerals.hasExponent ? ", allow_exponent" : numerals.scale > 0 ? "." + numerals.scale : "";
        return "decimal(" + delimiter + details + ")";
    }

    private @Nullable DateFormat date(int index) {
        List<DateFormat> fitting = columns[index].dates;
        DateFormat first = fitting.get(0);
        DateFormat last = fitting.get(fitting.size() - 1);
        if (!first.pattern().startsWith("DD") || !last.pattern().startsWith("MM")) {
            return first;
        }
        String order = choices.get(Choice.DATE_ORDER);
        if (order == null) {
            throw question(index, "may have the day or the month first, and no other value tells", Choice.DATE_ORDER);
        }
        return order.equals("text") ? null : order.equals("dmy") ? first : last;
    }

    private NoProposal question(int index, String doubt, Choice choice) {
        Evidence.Example example = requireNonNull(columns[index].example);
        return new NoProposal(
                example.line(),
                "column " + names.get(index) + ": " + Literals.quote(example.text()) + " " + doubt,
                choice,
                choice.allowed());
    }
}
