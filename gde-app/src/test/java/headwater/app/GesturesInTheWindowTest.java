package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.diagram.Selection;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.Test;

/** The gestures whose logic {@code GesturesTest} covers, made with the mouse and keyboard. */
class GesturesInTheWindowTest extends WindowTest {
    @Test
    void aFlowDroppedOnAnotherOfItsPortTakesThatNumber() throws IOException {
        Flow upper = Flow.of("Upper", "read", "Middle", "in");
        Flow lower = Flow.of("Lower", "read", "Middle", "in");
        Graph graph = Samples.chain(GraphComponent.of("concatenate"))
                .add("Lower", Samples.CHAIN.component("Read"), new Position(0, 120))
                .add("Upper", Samples.CHAIN.component("Read"), new Position(0, -120))
                .connect(lower)
                .connect(upper);
        open(graph);
        dragBetween(
                centre(find(".rank", "2")), centre(find(".pin", "Read.read")).add(18, 0));
        await(() -> assertThat(document().graph().flows())
                .containsExactly(upper, graph.flows().get(1), graph.flows().get(0), lower));
    }

    @Test
    void boxesAreRingedMovedAndDuplicated() throws IOException {
        open(Samples.CHAIN);
        dragBetween(centre(box("Read")).add(-90, -60), centre(box("Middle")));
        await(() -> assertThat(document().selection().get().components()).containsOnly("Read", "Middle"));
        dragBetween(centre(box("Read")), centre(box("Read")).add(0, -81));
        await(() -> assertThat(document().graph().canvas()).containsEntry("Middle", new Position(224, -80)));
        shortcut(KeyCode.D);
        await(() -> assertThat(document().graph().flows()).contains(Flow.of("Read 2", "read", "Middle 2", "in")));
    }

    @Test
    void aComponentIsDroppedIntoAFlowAndAnotherPickedAtTheEndOfOne() throws IOException {
        open(Samples.CHAIN);
        dragBetween(
                centre(find(".tree-cell", "Filter by Expression")),
                centre(find(".pin", "Middle.in")).subtract(40, 0));
        await(() -> assertThat(document().graph().flows())
                .contains(Flow.of("Filter by Expression", "out", "Middle", "in")));
        Point2D filter = centre(box("Filter by Expression"));
        pointAt(filter);
        dragBetween(centre(find(".pin", "Filter by Expression.reject")), filter.add(60, 140));
        awaitKeyboardIn(find(".palette .text-field"));
        write("trash");
        push(KeyCode.ENTER);
        await(() -> assertThat(document().graph().flows())
                .contains(Flow.of("Filter by Expression", "reject", "Trash", "in")));
    }

    @Test
    void aBoxIsFoundByASettingAndItsFlowsAreReachedFromTheKeyboard() throws IOException {
        open(Samples.CHAIN);
        click(box("Read"));
        shortcut(KeyCode.F);
        awaitKeyboardIn(find(".palette .text-field"));
        write("{name}");
        push(KeyCode.ENTER);
        awaitKeyboardIn(find(".graph-canvas"));
        for (Flow flow :
                List.of(Samples.CHAIN.flows().get(1), Samples.CHAIN.flows().get(0))) {
            shortcut(KeyCode.E);
            await(() -> assertThat(document().selection().get()).isEqualTo(Selection.ofFlow(flow)));
        }
    }

    @Test
    void aNoteIsWrittenAndTheGraphTidiedAndGivenAPhase() throws IOException {
        open(Samples.CHAIN.move("Write", new Position(96, 200)));
        command("Add Note");
        awaitKeyboardIn(find(".in-place"));
        write("Daily");
        click(box("Write"));
        find(".note", "Daily");
        click(find(".button", "Phase +"));
        find(".phase-band .title", "Phase 1");
        shortcut(KeyCode.L);
        await(() -> assertThat(document().graph().canvas().get("Write").x())
                .isGreaterThan(document().graph().canvas().get("Middle").x()));
    }

    @Test
    void theWheelZoomsAndADragWithSpacePans() throws IOException {
        open(Samples.CHAIN);
        Point2D before = centre(box("Middle"));
        click(box("Middle"));
        press(KeyCode.SPACE);
        dragBetween(before.add(0, 100), before.add(50, 130));
        release(KeyCode.SPACE);
        assertThat(centre(box("Middle")).distance(before.add(50, 30))).isLessThan(2);
        Node surface = find(".graph-canvas > Rectangle");
        interact(() -> surface.fireEvent(wheel(0, true)));
        await(() -> assertThat(texts(".zoom-bar .button")).doesNotContain("100%"));
    }

    @Test
    void onDenseScreensIconsAreDrawnInColourLabelsAreWholeAndPortsAreHit() throws IOException {
        open(Samples.CHAIN);
        for (double scale : List.of(1.0, 1.5, 2.0)) {
            interact(() -> {
                stage().setRenderScaleX(scale);
                stage().setRenderScaleY(scale);
                document().edit(graph -> graph.withFlows(List.of()));
            });
            await(() -> {
                for (Node label : visible(".box .name")) {
                    assertThat(((Text) label.lookup(".text")).getText()).isEqualTo(((Label) label).getText());
                }
                assertThat(visible(".box .tile")).hasSize(3).allSatisfy(tile -> assertDrawnSharply(tile, scale));
            });
            dragBetween(centre(find(".pin", "Read.read")), centre(find(".pin", "Middle.in")));
            await(() -> assertThat(document().graph().flows())
                    .containsExactly(Samples.CHAIN.flows().get(0)));
        }
    }

    /** A picture that had been stretched or had lost its style would have no pixel of the outline's full colour. */
    private static void assertDrawnSharply(Node tile, double scale) {
        SnapshotParameters dense = new SnapshotParameters();
        dense.setTransform(new Scale(scale, scale));
        Image picture = tile.snapshot(dense, null);
        Color stroke = (Color) ((SVGPath) tile.lookup(".outline")).getStroke();
        int side = (int) picture.getWidth();
        assertThat(stroke.getSaturation()).isGreaterThan(0.5);
        assertThat(side).isGreaterThanOrEqualTo((int) (27 * scale));
        assertThat(IntStream.range(0, side * (int) picture.getHeight())
                        .mapToObj(pixel -> picture.getPixelReader().getColor(pixel % side, pixel / side)))
                .contains(stroke);
    }
}
