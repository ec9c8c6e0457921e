package headwater.app.document;

import headwater.app.check.Inspection;
import headwater.app.check.Spot;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** DML that is edited as text. */
public sealed interface TextDocument extends Document permits DmlFileDocument, EmbeddedDocument {
    ObservableValue<String> text();

    /** Takes an edit, which joins a recent one with an equal topic in one step of undo. */
    void edit(Object topic, String newText);

    default void type(String newText) {
        edit(this, newText);
    }

    /** False for a file of parameters, a damaged graph and the like. */
    boolean isDml();

    /** Whether it describes records, as opposed to holding functions. */
    boolean isFormat();

    /** What the checker last made of it. */
    ObservableValue<Inspection> inspection();

    /** The graph whose records it is tried on; null while there is none. */
    @Nullable
    GraphDocument user();

    /** Asks for the caret to be put somewhere. */
    Signal<Spot> caretRequests();

    /** Is called when its tab has closed. */
    void close();
}
