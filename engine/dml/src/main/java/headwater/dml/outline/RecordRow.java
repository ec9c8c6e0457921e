package headwater.dml.outline;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of the record grid.
 *
 * @param whole all of its declaration, which it may share with others, as in {@code int low, high;}
 * @param list the offset of the word that opens the list that it is an item of; -1 if it cannot move or go by itself
 * @param cells where each cell's text is; a cell that the row does not have is missing
 * @param opener for a row that holds others, the word after which they start
 */
public record RecordRow(
        Kind kind,
        int depth,
        Range whole,
        int list,
        Map<Column, Range> cells,
        @Nullable Range opener) {

    public enum Kind {
        FIELD,
        /** A field that has no bytes. Its default is its formula. */
        COMPUTED,
        SUBRECORD,
        /** A condition or a named type, over the rows that it holds. */
        HEADING,
        /** Text that the grid cannot show in cells. */
        OTHER
    }

    /** The ranges of {@code SIZE} and {@code VECTOR} include their brackets, and those of the values their {@code =}. */
    public enum Column {
        NAME,
        TYPE,
        SIZE,
        VECTOR,
        DEFAULT,
        NULL,
        COMMENT
    }

    public boolean isEditable(Column column) {
        return kind != Kind.HEADING
                && kind != Kind.OTHER
                && cells.containsKey(column)
                && !(kind == Kind.SUBRECORD && column == Column.TYPE);
    }
}
