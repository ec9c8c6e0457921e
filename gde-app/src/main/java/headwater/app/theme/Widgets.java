package headwater.app.theme;

import java.util.Locale;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Cell;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Short ways to make the plain pieces of a panel. */
public final class Widgets {
    private Widgets() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that wraps, and takes no room while it is empty. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        showWhile(label, label.textProperty().isNotEmpty());
        return label;
    }

    public static Hyperlink link(String text, Runnable work) {
        Hyperlink link = new Hyperlink(text);
        link.setMinWidth(Region.USE_PREF_SIZE);
        link.setOnAction(event -> work.run());
        return link;
    }

    public static Button iconButton(String symbol, String explanation, Runnable work) {
        Button button = styled(new Button("", Icons.symbol(symbol)), "flat", "icon-only");
        button.setTooltip(tooltip(explanation));
        button.setAccessibleText(explanation);
        button.setOnAction(event -> work.run());
        return button;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(380);
        tooltip.setShowDelay(Duration.millis(500));
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    public static HBox row(double spacing, Node... children) {
        HBox row = new HBox(spacing, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Lets a node take the spare room of its row or column. */
    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static void showWhile(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Turns on the pseudo-class named after a constant and turns off those of its siblings. */
    public static <E extends Enum<E>> void setState(Node node, Class<E> states, @Nullable E state) {
        for (E each : states.getEnumConstants()) {
            setState(node, each.name().toLowerCase(Locale.ROOT).replace('_', '-'), each == state);
        }
    }

    public static void setState(Node node, String pseudoClass, boolean active) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), active);
    }

    /** Scrolls a form up and down, and fits it to the width. */
    public static ScrollPane scrolling(Region content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        content.setMinWidth(0);
        return pane;
    }

    /** A tab whose content is made when it is first chosen, so that it costs the window's start nothing. */
    public static Tab tab(String title, Supplier<Node> content) {
        Tab tab = new Tab(title);
        tab.selectedProperty().subscribe(isSelected -> {
            if (isSelected && tab.getContent() == null) {
                tab.setContent(content.get());
                // A control takes no keys until it has been styled, and the user may be typing already.
                tab.getContent().applyCss();
            }
        });
        return tab;
    }

    /** Keeps a node out of the scene until it is first visible, since hidden nodes too are styled and laid out. */
    public static void addOnceVisible(Pane parent, Node child) {
        child.visibleProperty().subscribe(isVisible -> {
            if (isVisible && child.getParent() == null) {
                parent.getChildren().add(child);
            }
        });
    }

    /** Lines of a report, which wrap. */
    public static ListView<String> lines(ObservableList<String> lines) {
        ListView<String> list = styled(new ListView<>(lines), "lines");
        list.setMinWidth(200);
        list.setCellFactory(view -> {
            ListCell<String> line = new TextFieldListCell<>();
            line.setWrapText(true);
            // Else a cell is as wide as its text.
            line.prefWidthProperty().bind(view.widthProperty().subtract(16));
            return line;
        });
        return list;
    }

    public static TabPane panelTabs(Tab... tabs) {
        TabPane pane = styled(new TabPane(tabs), "panel-tabs");
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        return pane;
    }

    /** Follows the user's own moves through a list or table, by click or by key. */
    public static void onPick(Control control, Runnable work) {
        control.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getClickCount() == 1 && isInFilledCell(event)) {
                work.run();
            }
        });
        control.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode().isNavigationKey()) {
                work.run();
            }
        });
    }

    /** Opens the selected item of a list, tree or table on Enter and on a double click. */
    public static void onActivate(Control control, Runnable work) {
        control.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && isInFilledCell(event)) {
                work.run();
            }
        });
        control.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                work.run();
            }
        });
    }

    private static boolean isInFilledCell(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof Cell<?> cell) {
                return !cell.isEmpty();
            }
        }
        return false;
    }
}
