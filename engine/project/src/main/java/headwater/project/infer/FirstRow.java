package headwater.project.infer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the other rows say of a file's first. */
enum FirstRow {
    /** It has words above every column of numbers or dates. */
    HEADER(null),
    /** Nothing tells, or the columns disagree. */
    PRESUMED_HEADER("The first row is taken as the header, though it could be data; if it is, set header to false."),
    /** It has numbers wherever the others do, but those could be labels, such as years. */
    DOUBTFUL(null),
    /** It has a date above dates, or numbers with just the decimals of those below. */
    DATA("The first row is written like the others, so it is taken as data; if it is not, set header to true.");

    /** What the user should be told. */
    final @Nullable String remark;

    FirstRow(@Nullable String remark) {
        this.remark = remark;
    }

    static FirstRow judge(List<String> cells, Evidence[] columns) {
        boolean hasLabel = false;
        boolean hasValue = false;
        boolean allMatch = true;
        boolean hasDetail = false;
        for (int index = 0; index < columns.length; index++) {
            Evidence column = columns[index];
            String cell = cells.get(index);
            if (column.isTyped() ? !column.resembles(cell) : column.isLabelOfNumbers(cell)) {
                hasLabel = true;
            } else if (column.isTyped() && !cell.isBlank()) {
                hasValue = true;
                allMatch &= column.matches(cell);
                hasDetail |= column.numerals == null || column.numerals.scale > 0;
            }
        }
        if (hasLabel == hasValue) {
            return PRESUMED_HEADER;
        }
        return hasLabel ? HEADER : allMatch && hasDetail ? DATA : DOUBTFUL;
    }
}
