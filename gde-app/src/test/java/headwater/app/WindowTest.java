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
import headwater.editor.RobotTest;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.event.EventType;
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
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

/** Drives the real window with the mouse and keyboard. */
abstract class WindowTest extends RobotTest {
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

    List<String> texts(String selector) {
        return visible(selector).stream()
                .map(node -> ((Labeled) node).getText())
                .toList();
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

    @Override
    protected Point2D centre(Node node) {
        // A check that is still to arrive could move the node.
        WaitForAsyncUtils.waitFor(background.compute(() -> true));
        return super.centre(node);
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
        write(name);
        push(KeyCode.ENTER);
    }

    void awaitStatus(String start) {
        await(() -> assertThat(texts("#status")).singleElement().asString().startsWith(start));
    }

    @Override
    protected String describeState() {
        return document() == null
                ? "No graph is open."
                : "The graph is:\n" + GraphFile.canonicalText(document().graph())
                        + document().problems().getValue();
    }
}
