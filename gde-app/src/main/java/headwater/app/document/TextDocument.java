package headwater.app.document;

import headwater.app.check.Spot;
import javafx.beans.value.ObservableValue;

/** DML that is edited as text. */
public sealed interface TextDocument extends Document permits DmlFileDocument, EmbeddedDocument {

    ObservableValue<String> text();

    void type(String newText);

    /** Asks for the caret to be put somewhere. */
    Signal<Spot> caretRequests();
}
