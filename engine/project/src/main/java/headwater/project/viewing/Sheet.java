package headwater.project.viewing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What the grid shows. */
public record Sheet(List<Sheet.Heading> headings, List<Sheet.Row> rows) {
    public static final Sheet EMPTY = new Sheet(List.of(), List.of());

    /**
     * The head of a column.
     *
     * @param width in characters
     */
    public record Heading(String name, boolean isNumber, int width) {}

    /**
     * A row of cells.
     *
     * @param details gives the lines that describe the row in full; it is not for the window's thread
     */
    public record Row(List<Cell> cells, Supplier<List<String>> details) {}

    /** Widens each column to its values. */
    public static Sheet fitted(List<Heading> headings, List<Row> rows) {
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
