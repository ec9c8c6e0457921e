package headwater.project.infer;

import headwater.components.csv.CsvSample;
import headwater.components.csv.CsvSample.Row;
import headwater.project.proposal.Choice;
import headwater.project.proposal.NoProposal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The start of a file, as one separator splits it. */
final class Table {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', '\u0001', '\u001F', '~', '^');
    private static final int LONGEST_TITLE = 20;

    final char separator;
    private final List<Row> rows;

    /** The number of cells that most rows have, and how many have it. */
    private int width;

    private int agreeing;

    Table(byte[] sample, char separator, boolean isWholeFile) {
        this.separator = separator;
        rows = CsvSample.split(sample, separator, isWholeFile);
        Map<Integer, Integer> counts = new HashMap<>();
        for (Row row : rows) {
            int cells = row.cells().size();
            int count = row.fault() == null ? counts.merge(cells, 1, Integer::sum) : 0;
            if (cells > 1 && count > agreeing) {
                width = cells;
                agreeing = count;
            }
        }
    }

    /** By the separator that gives most rows the same number of cells. */
    static Table find(byte[] sample, boolean isWholeFile, boolean mayHaveTitle) {
        List<Table> tables = new ArrayList<>();
        for (char separator : SEPARATORS) {
            tables.add(new Table(sample, separator, isWholeFile));
        }
        List<Table> likely = tables.stream()
                .filter(table -> table.isLikely() && (mayHaveTitle || table.splitsFirstRow()))
                .sorted(Comparator.comparingInt(table -> -table.agreeing))
                .toList();
        if (likely.isEmpty()) {
            // There is one column, so any separator will do that no value holds.
            return tables.stream()
                    .filter(table -> table.agreeing == 0)
                    .findFirst()
                    .orElse(tables.get(0));
        }
        List<String> tied = likely.stream()
                .filter(table -> table.agreeing == likely.get(0).agreeing)
                .map(table -> spelling(table.separator))
                .toList();
        if (tied.size() > 1) {
            throw new NoProposal(0, "more than one separator fits the rows", Choice.SEPARATOR, tied);
        }
        return likely.get(0);
    }

    /** As a setting has it. */
    static String spelling(char separator) {
        return separator == '\t' ? "tab" : String.valueOf(separator);
    }

    private boolean isLikely() {
        return agreeing > 0 && (splitsFirstRow() || 2 * agreeing >= rows.size());
    }

    private boolean splitsFirstRow() {
        return rows.get(0).cells().size() > 1;
    }

    /** How many lines come before the header. A title is lone cells above a full row of words. */
    int titleLines() {
        boolean isLoneCells = true;
        for (int index = 0; isLikely() && index < Math.min(rows.size(), LONGEST_TITLE); index++) {
            Row row = rows.get(index);
            long filled = row.texts().stream().filter(text -> !text.isBlank()).count();
            if (row.cells().size() == width && 2 * filled > width) {
                boolean isUnderTitle = index > 0 && (rows.get(0).cells().size() != width || isWords(row));
                if (isUnderTitle && !(isLoneCells && isWords(row) && standsOut(index))) {
                    throw new NoProposal(
                            row.line(),
                            "this is the first full row of " + width + " columns; the lines above it may be a title",
                            Choice.SKIP_LINES,
                            List.of(Integer.toString(row.line() - 1), "0"));
                }
                return isUnderTitle ? row.line() - 1 : 0;
            }
            isLoneCells &= filled <= 1 && row.fault() == null;
        }
        return 0;
    }

    /** Without an empty line above it or a number below, it could be a value such as "Doe, Jo" in a lone column. */
    private boolean standsOut(int header) {
        return rows.get(header).line() > header + 1
                || !rows.subList(header, rows.size()).stream().allMatch(Table::isWords);
    }

    private static boolean isWords(Row row) {
        return row.texts().stream()
                .allMatch(text -> text.isBlank() || text.codePoints().anyMatch(Character::isLetter));
    }
}
