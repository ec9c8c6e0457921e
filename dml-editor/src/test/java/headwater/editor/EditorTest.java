package headwater.editor;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.Dml;
import headwater.dml.assist.Analysis;
import headwater.dml.host.Host;
import headwater.dml.host.Observer;
import headwater.dml.program.EntryPoint;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** Shows one editor in a window. It waits on conditions, never on the clock. */
public abstract class EditorTest extends ApplicationTest {
    protected static final Type INPUT = new Dml(Host.NONE)
            .format(Source.of("record string(\",\") name; decimal(\",\") amount; string(\"\\n\") city; end"));
    protected static final Type OUTPUT = new Dml(Host.NONE)
            .format(Source.of("record string(\",\") name; decimal(\",\") total; string(\"\\n\") note = \"\"; end"));

    protected static void show(Stage stage, Node content) {
        StackPane root = new StackPane();
        stage.setScene(new Scene(root, 1000, 500));
        root.getChildren().add(content);
        stage.show();
    }

    /** Of a Reformat's transform. */
    protected static Analysis analysisOf(String text) {
        Source source = Source.of(text);
        Analysis analysis = new Analysis(source);
        Host host = new Host() {
            @Override
            public Observer observer() {
                return analysis;
            }
        };
        try {
            new Dml(host).parsePackage(source).check(List.of(EntryPoint.of("reformat", List.of(INPUT), OUTPUT)));
        } catch (InvalidDmlException unassigned) {
            unassigned.diagnostics().forEach(analysis::mistake);
        }
        return analysis;
    }

    /** Repeats some assertions on the window's thread until they hold. */
    protected void await(Runnable assertions) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("headwater.patience", 120));
        while (true) {
            AssertionError failure = WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {
                try {
                    assertions.run();
                    return null;
                } catch (AssertionError notYet) {
                    return notYet;
                }
            }));
            if (failure == null) {
                return;
            }
            if (System.nanoTime() - deadline > 0) {
                throw failure;
            }
            sleep(20);
        }
    }

    /** The nodes in sight, in any window. Call it on the window's thread. */
    protected static List<Node> visible(String selector) {
        return Window.getWindows().stream()
                .map(window -> window.getScene().getRoot())
                .flatMap(root -> {
                    root.applyCss();
                    root.layout();
                    return root.lookupAll(selector).stream();
                })
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .toList();
    }

    /** Waits for a node with some accessible text, and gives its middle on the screen. */
    protected Point2D find(String selector, String name) {
        List<Point2D> found = new ArrayList<>();
        await(() -> {
            visible(selector).stream()
                    .filter(node -> name.equals(node.getAccessibleText()))
                    .map(node -> node.localToScreen(node.getLayoutBounds()))
                    .forEach(bounds -> found.add(new Point2D(bounds.getCenterX(), bounds.getCenterY())));
            assertThat(found).as(name).isNotEmpty();
        });
        return found.get(0);
    }

    protected void click(Point2D onScreen) {
        robotContext().getMouseRobot().move(onScreen);
        clickOn(MouseButton.PRIMARY);
    }
}
