package headwater.editor;

import headwater.dml.syntax.Lexeme;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small pieces that the editors' bars and cells are made of. */
public final class Controls {
    private static final int LONGEST_CODE = 300;

    private Controls() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** A Material Design icon. */
    public static FontIcon symbol(String name, String... styleClasses) {
        return styled(new FontIcon("mdi2" + name.charAt(0) + "-" + name), styleClasses);
    }

    /** A flat button that leaves the keyboard where it is. With no text, the explanation is its accessible name. */
    public static Button button(String symbol, String text, String explanation, Runnable work) {
        Button button = styled(new Button(text, symbol(symbol)), "flat", "dml-button");
        button.setTooltip(new Tooltip(explanation));
        button.setAccessibleText(text.isEmpty() ? explanation : text);
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> work.run());
        return button;
    }

    /** Highlighted DML on one line. */
    public static HBox code(String dml) {
        String text = dml.substring(0, Math.min(LONGEST_CODE, dml.length())).replaceAll("\\s*\\R\\s*", " ");
        HBox line = styled(new HBox(), "dml-code");
        int copied = 0;
        for (Lexeme word : Lexeme.split(text)) {
            line.getChildren()
                    .add(styled(
                            new Text(text.substring(copied, word.end())),
                            "dml-word",
                            Colouring.styleOf(word).get(0)));
            copied = word.end();
        }
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }
}
