package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.background.Background;
import headwater.app.check.Catalogs;
import headwater.app.dialog.WindowDialogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.Services;
import headwater.app.workbench.Remembered;
import headwater.app.workbench.WorkbenchModel;
import headwater.app.workbench.WorkbenchWindow;
import headwater.components.Library;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** Drives the real window with the mouse and keyboard. It waits on conditions, never on the clock. */
abstract class WindowTest extends ApplicationTest {
    private static final long PATIENCE_SECONDS = Long.getLong("headwater.patience", 120);

    @TempDir
    Path root;

    private final Background background = Background.threads(Platform::runLater);
    private Services services;
    private WorkbenchModel workbench;
    private Stage stage;

    @Override
    public void start(Stage shared) {
        stage = new Stage();
        List<String> gde = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "headwater.cli.Main");
        services = new Services(new Catalogs(Library.catalog()), background, new WindowDialogs(stage), gde);
        workbench = new WorkbenchModel(services, Remembered.briefly());
        WorkbenchWindow.show(stage, workbench);
    }

    /** Monocle remembers the window of the last plain drag, and fails on it at the next drag and drop. */
    @BeforeEach
    void forgetTheLastDrag() throws ReflectiveOperationException {
        Class<?> input = Class.forName("com.sun.glass.ui.monocle.MouseInput");
        var instance = input.getDeclaredField("instance");
        var view = input.getDeclaredField("dragView");
        instance.setAccessible(true);
        view.setAccessible(true);
        view.set(instance.get(null), null);
    }

    @AfterEach
    void closeTheWindow() throws Exception {
        onWindowThread(() -> Optional.ofNullable(document())
                        .map(document -> document.run().stop()))
                .orElse(CompletableFuture.completedFuture(null))
                .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        // A draft that is still being written would keep the folder from being removed.

        background.withFiles(() -> true).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    /** Opens a graph in a new sandbox, and waits until it has been checked. */
    void open(Graph graph) throws IOException {
        Path path = Samples.sandbox(root, graph);
        interact(() -> workbench.open(path));
        await(() -> assertThat(document() != null && document().findings().get().isChecked())
                .isTrue());
    }

    GraphDocument document() {
        return workbench.tabs().graph().get();
    }

    WorkbenchModel workbench() {
        return workbench;
    }

    Services services() {
        return services;
    }

    Stage stage() {
        return stage;
    }

    /** Repeats some assertions on the window's thread until they hold. */
    void await(Runnable assertions) {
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
                throw new AssertionError(
                        "Gave up waiting. The graph is:\n" + onWindowThread(this::describeGraph), failure);
            }
            sleep(20);
        }
    }

    /** The nodes in sight that match a selector. Call it on the window's thread. */
    List<Node> visible(String selector) {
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

    List<String> texts(String selector) {
        return visible(selector).stream()
                .map(node -> ((Labeled) node).getText())
                .toList();
    }

    /** Waits for a node with the given text, or accessible text. */
    Node find(String selector, String name) {
        return find(
                selector,
                node -> name.equals(node.getAccessibleText())
                        || (node instanceof Labeled labeled && name.equals(labeled.getText())));
    }

    Node find(String selector) {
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

    Node box(String label) {
        Node box = find(".box", label);
        return onWindowThread(() -> box.lookup(".body"));
    }

    /** The labels of the boxes that show a part, such as a cue. */
    List<String> boxesWith(String selector) {
        return visible(".box " + selector).stream()
                .map(part -> part.getParent().getAccessibleText())
                .toList();
    }

    /** The count on each flow. */
    Map<String, String> counts() {
        return visible(".pill.count").stream()
                .collect(Collectors.toMap(Node::getAccessibleText, pill -> ((Label) pill).getText()));
    }

    Point2D centre(Node node) {
        // A check that is still to arrive could move the node.
        WaitForAsyncUtils.waitFor(background.compute(() -> true));
        return onWindowThread(() -> {
            layOut();
            Bounds bounds = node.localToScreen(node.getLayoutBounds());
            return new Point2D(bounds.getCenterX(), bounds.getCenterY());
        });
    }

    void click(Node node) {
        targetWindow(node);
        pointAt(centre(node));
        clickOn(MouseButton.PRIMARY);
    }

    /** Clicks, and waits for the keyboard to arrive. */
    void enter(Node node) {
        click(node);
        awaitKeyboardIn(node);
    }

    void awaitKeyboardIn(Node node) {
        await(() -> assertThat(node.isFocusWithin())
                .as("the keyboard is in %s", node)
                .isTrue());
    }

    void dragBetween(Point2D from, Point2D to) {
        pointAt(from);
        press(MouseButton.PRIMARY);
        List.of(from.add(10, 0), from.add(20, 0), to.add(4, 0), to).forEach(this::pointAt);
        release(MouseButton.PRIMARY);
    }

    /** Jumps there; the robot's own moves go pixel by pixel. */
    void pointAt(Point2D onScreen) {
        robotContext().getMouseRobot().move(onScreen);
    }

    /** Sends a double click to the canvas itself, as a robot's two clicks drift apart on a busy machine. */
    void doubleClickOnCanvas(Node target) {
        Point2D onScreen = centre(target);
        Node surface = find(".graph-canvas > Rectangle");
        interact(() -> {
            fireMouse(surface, MouseEvent.MOUSE_PRESSED, onScreen, 2);
            fireMouse(surface, MouseEvent.MOUSE_RELEASED, onScreen, 2);
        });
    }

    static void fireMouse(Node target, EventType<MouseEvent> type, Point2D onScreen, int clicks) {
        Point2D inScene = target.localToScene(target.screenToLocal(onScreen));
        target.fireEvent(new MouseEvent(
                type,
                inScene.getX(),
                inScene.getY(),
                onScreen.getX(),
                onScreen.getY(),
                MouseButton.PRIMARY,
                clicks,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                true,
                null));
    }

    /** A turn of the wheel, forwards in even rounds. */
    static ScrollEvent wheel(int round, boolean zooms) {
        double distance = round % 2 == 0 ? 40 : -40;
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                600,
                400,
                600,
                400,
                false,
                zooms,
                false,
                false,
                false,
                false,
                0,
                distance,
                0,
                distance,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }

    void shortcut(KeyCode key) {
        push(KeyCode.CONTROL, key);
    }

    /** Runs a command from the palette. */
    void command(String name) {
        shortcut(KeyCode.K);
        awaitKeyboardIn(find(".palette .text-field"));
        typeText(name);
        push(KeyCode.ENTER);
    }

    void typeText(String text) {
        write(text, 0);
    }

    void awaitStatus(String start) {
        await(() -> assertThat(texts("#status")).singleElement().asString().startsWith(start));
    }

    <T> T onWindowThread(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    private void layOut() {
        for (Window window : Window.getWindows()) {
            window.getScene().getRoot().applyCss();
            window.getScene().getRoot().layout();
        }
    }

    private String describeGraph() {
        return document() == null
                ? "closed"
                : GraphFile.canonicalText(document().graph())
                        + document().problems().getValue();
    }
}
