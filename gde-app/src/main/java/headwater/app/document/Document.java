package headwater.app.document;

import headwater.app.check.Finding;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** What a tab shows. */
public sealed interface Document permits GraphDocument, TextDocument {

    String title();

    /** The file that holds it, with the history of its edits. */
    StoredFile<?> file();

    /** The graph that it is, or is part of. */
    Optional<GraphDocument> graphDocument();

    /** What is wrong with it. */
    ObservableValue<List<Finding>> problems();

    /** Checks it again, after something that it may use has changed. */
    void recheck();

    /** Whether it lies within the file of another document, with which it is saved and closed. */
    default boolean isPart() {
        return false;
    }

    /** False once an edit has taken a part out of its file. */
    default boolean exists() {
        return true;
    }
}
