package headwater.app.panels;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextArea;

/** What the job wrote for people to read, as text that can be selected and copied. */
public final class OutputView extends TextArea {

    public OutputView(ObservableValue<String> output) {
        setId("output");
        getStyleClass().addAll("output", "code");
        setEditable(false);
        setWrapText(true);
        setPromptText("A run's messages appear here");
        output.subscribe(text -> {
            if (text.startsWith(getText())) {
                appendText(text.substring(getLength()));
            } else {
                setText(text);
            }
        });
    }
}
