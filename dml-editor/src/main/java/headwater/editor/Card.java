package headwater.editor;

import headwater.dml.assist.Help;
import headwater.dml.outline.Range;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.stage.Popup;

/** A popup beside a place in the text, which explains a word or a call. */
final class Card extends Popup {
    private static final double WIDEST = 520;

    private final VBox content = Controls.styled(new VBox(6), "dml-popup", "dml-card");

    Card(AnchorLocation corner) {
        setAnchorLocation(corner);
        setHideOnEscape(false);
        setAutoHide(true);
        setConsumeAutoHidingEvents(false);
        content.setMaxWidth(WIDEST);
        getContent().add(content);
    }

    void show(Node owner, Point2D onScreen, Optional<Mark> mark, Optional<Help> help) {
        content.getChildren().clear();
        mark.ifPresent(known -> add(known.message(), known.isError() ? "dml-complaint" : "dml-note"));
        help.ifPresent(known -> {
            String code = known.code();
            Range argument = known.argument();
            TextFlow flow = new TextFlow(
                    Controls.styled(new Text(code.substring(0, argument.from())), "dml-word"),
                    Controls.styled(new Text(argument.in(code)), "dml-word", "dml-argument"),
                    Controls.styled(new Text(code.substring(argument.to())), "dml-word"));
            // An empty text would lend its colour to the letter after it.
            flow.getChildren().removeIf(part -> ((Text) part).getText().isEmpty());
            content.getChildren().add(flow);
            add(known.description(), "dml-note");
        });
        if (content.getChildren().isEmpty()) {
            hide();
        } else {
            show(owner, onScreen.getX(), onScreen.getY());
        }
    }

    private void add(String text, String styleClass) {
        if (!text.isEmpty()) {
            Label label = Controls.styled(new Label(text), styleClass);
            label.setWrapText(true);
            label.setMinHeight(Region.USE_PREF_SIZE);
            content.getChildren().add(label);
        }
    }
}
