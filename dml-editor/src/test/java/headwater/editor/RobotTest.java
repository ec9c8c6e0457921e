package headwater.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.KeyboardRobot;
import org.testfx.robot.MouseRobot;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Drives windows with the mouse and keyboard. It waits on conditions, never on the clock: TestFX's own gestures sleep
 * for a twentieth of a second after each event, which is slow and also hides a missing wait.
 */
public abstract class RobotTest extends ApplicationTest {
    protected static final long PATIENCE_SECONDS = Long.getLong("headwater.patience", 120);

    /** An event may post another, which posts a third. */
    private static final int ROUNDS_TO_SETTLE = 5;

    private static final Logger STYLING = Logger.getLogger("javafx.css");

    private final List<AssertionError> stylingFaults = new CopyOnWriteArrayList<>();
    private final Handler stylingWatcher = new StreamHandler() {
        @Override
        public synchronized void publish(LogRecord warning) {
            stylingFaults.add(new AssertionError(warning.getMessage()));
        }
    };

    @BeforeEach
    final void watchStyling() {
        STYLING.addHandler(stylingWatcher);
    }

    @AfterEach
    final void everythingWasStyled() {
        STYLING.removeHandler(stylingWatcher);
        if (!stylingFaults.isEmpty()) {
            throw stylingFaults.get(0);
        }
    }

    /** Repeats some assertions on the window's thread until they hold. */
    protected final void await(Runnable assertions) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            AssertionError failure = onWindowThread(() -> {
                try {
                    layOut();
                    assertions.run();
                    return null;
                } catch (AssertionError notYet) {
                    return notYet;
                }
            });
            if (failure == null) {
                return;
            }
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting. " + onWindowThread(this::describeState), failure);
            }
            sleep(20);
        }
    }

    /** For a test that has given up. */
    protected String describeState() {
        return "";
    }

    /** The nodes in sight that match a selector, in any window. Call it on the window's thread. */
    protected static List<Node> visible(String selector) {
        // JavaFX 21 ignores pseudo-classes in a lookup.
        String[] parts = selector.split(":", -1);
        return Window.getWindows().stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(parts[0]).stream())
                .filter(node ->
                        parts.length == 1 || node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(parts[1])))
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .toList();
    }

    /** Waits for a node with the given text, or accessible text. */
    protected final Node find(String selector, String name) {
        return find(
                selector,
                node -> name.equals(node.getAccessibleText())
                        || (node instanceof Labeled labeled && name.equals(labeled.getText())));
    }

    protected final Node find(String selector) {
        return find(selector, node -> true);
    }

    private Node find(String selector, Predicate<Node> wanted) {
        List<Node> found = new ArrayList<>();
        await(() -> {
            visible(selector).stream().filter(wanted).findFirst().ifPresent(found::add);
            assertThat(found).as(selector).isNotEmpty();
        });
        return found.get(0);
    }

    /** On the screen. */
    protected Point2D centre(Node node) {
        return onWindowThread(() -> {
            layOut();
            Bounds bounds = node.localToScreen(node.getLayoutBounds());
            return new Point2D(bounds.getCenterX(), bounds.getCenterY());
        });
    }

    protected final void click(Node node) {
        pointAt(centre(node));
        holdButtonDuring(() -> {});
    }

    protected final void dragBetween(Point2D from, Point2D to) {
        pointAt(from);
        holdButtonDuring(() ->
                List.of(from.add(10, 0), from.add(20, 0), to.add(4, 0), to).forEach(this::pointAt));
    }

    protected final void pointAt(Point2D onScreen) {
        robotContext().getMouseRobot().moveNoWait(onScreen);
        settle();
    }

    /** Presses the keys together, and lets them go. */
    @Override
    public final FxRobot push(KeyCode... keys) {
        KeyboardRobot keyboard = robotContext().getKeyboardRobot();
        Stream.of(keys).forEach(keyboard::pressNoWait);
        for (int index = keys.length - 1; index >= 0; index--) {
            keyboard.releaseNoWait(keys[index]);
        }
        settle();
        return this;
    }

    /** Types into the window in front. */
    @Override
    public final FxRobot write(String text) {
        Scene scene = onWindowThread(() -> Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .reduce((under, over) -> over)
                .orElseThrow()
                .getScene());
        for (int character : text.codePoints().toArray()) {
            robotContext().getBaseRobot().typeKeyboard(scene, KeyCode.UNDEFINED, Character.toString(character));
            settle();
        }
        return this;
    }

    protected static <T> T onWindowThread(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    private void holdButtonDuring(Runnable moves) {
        MouseRobot mouse = robotContext().getMouseRobot();
        mouse.pressNoWait(MouseButton.PRIMARY);
        settle();
        moves.run();
        mouse.releaseNoWait(MouseButton.PRIMARY);
        settle();
    }

    private static void settle() {
        for (int round = 0; round < ROUNDS_TO_SETTLE; round++) {
            onWindowThread(() -> true);
        }
        onWindowThread(() -> {
            layOut();
            return true;
        });
    }

    private static void layOut() {
        for (Window window : List.copyOf(Window.getWindows())) {
            window.getScene().getRoot().applyCss();
            window.getScene().getRoot().layout();
        }
    }
}
