package headwater.app.action;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Makes menus, buttons and shortcuts from actions. */
public final class ActionControls {
    /** The style class of the node within which {@link Action.Reach#CANVAS} shortcuts work. */
    public static final String CANVAS = "graph-canvas";

    /** The style class of a text box that keeps Undo and Redo for itself. */
    public static final String SCRATCH_TEXT = "scratch-text";

    private ActionControls() {}

    public static MenuBar menuBar(ActionRegistry registry) {
        MenuBar bar = new MenuBar();
        registry.groupsByMenu().forEach((title, groups) -> {
            Menu menu = new Menu("_" + title);
            for (List<Action> group : groups) {
                if (!menu.getItems().isEmpty()) {
                    menu.getItems().add(new SeparatorMenuItem());
                }
                group.forEach(action -> menu.getItems().add(menuItem(action)));
            }
            bar.getMenus().add(menu);
        });
        return bar;
    }

    public static MenuItem menuItem(Action action) {
        MenuItem item = new MenuItem(action.text());
        shortcut(action).ifPresent(item::setAccelerator);
        item.disableProperty().bind(Bindings.not(action.enabled()));
        item.setOnAction(event -> action.perform());
        return item;
    }

    public static Button button(Action action, String... styleClasses) {
        Button button = new Button(action.name());
        button.getStyleClass().addAll(styleClasses);
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setTooltip(new Tooltip((action.name() + "   " + shortcutText(action)).strip()));
        button.disableProperty().bind(Bindings.not(action.enabled()));
        button.setOnAction(event -> action.perform());
        return button;
    }

    public static String shortcutText(Action action) {
        return shortcut(action).map(KeyCombination::getDisplayText).orElse("");
    }

    /** Makes each shortcut work within its reach, and nowhere else. */
    public static void installShortcuts(Scene scene, ActionRegistry registry) {
        Map<KeyCombination, Action> actions = new LinkedHashMap<>();
        registry.all().forEach(action -> shortcut(action).ifPresent(keys -> actions.put(keys, action)));
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> actions.forEach((keys, action) -> {
                    if (keys.match(event)
                            && (action.enabled().getValue() || !isInEditor(scene.getFocusOwner()))
                            && reaches(action, scene.getFocusOwner())) {
                        event.consume();
                        action.perform();
                    }
                }));
        // A menu item's accelerator would fire from anywhere.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (actions.keySet().stream().anyMatch(keys -> keys.match(event))) {
                event.consume();
            }
        });
    }

    /** The DML editors have uses of their own for the keys of the canvas's actions, while those are off. */
    private static boolean isInEditor(@Nullable Node focused) {
        return Stream.iterate(focused, Objects::nonNull, Node::getParent)
                .anyMatch(node -> node.getStyleClass().contains("dml-panes"));
    }

    private static boolean reaches(Action action, @Nullable Node focused) {
        List<String> classes = focused == null ? List.of() : focused.getStyleClass();
        return switch (action.reach()) {
            case WINDOW -> true;
            case DOCUMENT -> !classes.contains(SCRATCH_TEXT);
            case CANVAS -> classes.contains(CANVAS);
        };
    }

    private static Optional<KeyCombination> shortcut(Action action) {
        return action.shortcut().isEmpty() ? Optional.empty() : Optional.of(KeyCombination.valueOf(action.shortcut()));
    }
}
