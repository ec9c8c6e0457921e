package headwater.app.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What the grid shows. */
record Sheet(List<Sheet.Heading> headings, List<Sheet.Row> rows) {
    static final Sheet EMPTY = new Sheet(List.of(), List.of());

    /** @param width in characters */
    record Heading(String name, boolean isNumber, int width) {}

    /** @param details gives the lines that describe the row in full; it is not for the window's thread */
    record Row(List<Cell> cells, Supplier<List<String>> details) {}

    /** Widens each column to its values. */
    static Sheet fitted(List<Heading> headings, List<Row> rows) {
        List<Heading> fitted = new ArrayList<>();
        for (Heading heading : headings) {
            int index = fitted.size();
            int widest = rows.stream()
                    .mapToInt(row -> row.cells().get(index).text().length())
                    .max()
                    .orElse(0);
            fitted.add(new Heading(
                    heading.name(), heading.isNumber(), Math.max(heading.name().length(), widest)));
        }
        return new Sheet(fitted, rows);
    }
}
