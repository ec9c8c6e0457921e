package headwater.editor.grid;

import headwater.dml.assist.Completion;
import headwater.dml.outline.Edit;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One column of a {@link CellTable}.
 *
 * @param width its share of the room that the texts leave
 * @param editing for a row, what turns typed text into an edit of the text as it is now; null if it cannot be edited
 * @param choices offered as a cell is entered
 */
record GridColumn<R>(
        String title,
        double width,
        Function<R, String> text,
        Function<R, Look> look,
        Function<R, @Nullable Function<String, Edit>> editing,
        Content content,
        List<Completion.Item> choices) {

    /** What is typed in it, and so what is completed. */
    enum Content {
        WORDS,
        TARGET,
        EXPRESSION
    }

    /** What a cell shows: code, or a remark in plain words. */
    record Look(String text, boolean isRemark) {}
}
