package headwater.editor;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small pieces that the editors' bars and cells are made of. */
public final class Controls {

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
}
