package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.canvas.CanvasView;
import headwater.graph.model.Flow;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class CanvasExtrasTest extends WindowTest {
    @Test
    void aFlowIsDraggedToAnotherBoxAndKeepsItsPlaceInTheFile() throws IOException {
        open(Samples.CHAIN.add("Bin", GraphComponent.of("trash"), new Position(224, 160)));
        Point2D nearItsEnd = centre(find(".pin", "Middle.in")).subtract(20, 0);
        dragBetween(nearItsEnd, centre(box("Write")).add(0, 90));
        await(() -> assertThat(document().graph().flows()).isEqualTo(Samples.CHAIN.flows()));
        dragBetween(nearItsEnd, centre(box("Bin")));
        await(() -> assertThat(document().graph().flows())
                .containsExactly(
                        Flow.of("Read", "read", "Bin", "in"),
                        Samples.CHAIN.flows().get(1)));
    }

    @Test
    void alignedBoxesDoNotCoverEachOther() throws IOException {
        open(Samples.CHAIN);
        click(box("Read"));
        shortcut(KeyCode.A);
        command("Align in a Column");
        await(() -> assertThat(document().graph().canvas().values())
                .containsExactlyInAnyOrder(new Position(0, 0), new Position(0, 96), new Position(0, 192)));
    }

    @Test
    void theMinimapAppearsWhenItIsNeededAndGoesWhereItIsClicked() throws IOException {
        open(Samples.CHAIN.move("Write", new Position(3000, 0)));
        await(() -> assertThat(visible(".minimap")).isEmpty());
        shortcut(KeyCode.DIGIT0);
        pointAt(centre(find(".minimap")).add(74, 0));
        clickOn(MouseButton.PRIMARY);
        assertThat(centre(box("Write")).distance(centre(find(".graph-canvas")))).isLessThan(100);
    }

    @Test
    void aParallelGraphShowsItsGlyphsAndItsSkew() throws IOException {
        open(Samples.CHAIN
                .update("Middle", box -> box.withLayout(Value.of(4)))
                .add("Deal", GraphComponent.of("partition-by-round-robin"), new Position(112, 120))
                .reconnect(Samples.CHAIN.flows().get(0), Flow.of("Read", "read", "Deal", "in"))
                .connect(Flow.of("Deal", "out", "Middle", "in")));
        find(".glyph:fan-out");
        find(".glyph:fan-in");
        find(".box .progress", "4 partitions");
        push(KeyCode.F5);
        find("#tracking .table-cell", "37%");
        awaitStatus("Finished");
        click(find("#tracking .button", "The parts of Middle"));
        await(() -> assertThat(texts("#tracking .table-cell")).contains("Partition 0", "-12%"));
    }

    @Test
    void theGraphIsExportedAsBothKindsOfPicture() throws Exception {
        open(Samples.CHAIN.rename("Middle", "a < b & c"));
        box("Read");
        for (String extension : List.of("png", "svg")) {
            onWindowThread(() -> ((CanvasView) visible(".graph-canvas").get(0))
                            .export()
                            .write(root.resolve("graph"), extension))
                    .get();
        }
        assertThat(ImageIO.read(root.resolve("graph.png").toFile()).getWidth()).isGreaterThan(2 * 592);
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(root.resolve("graph.svg").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("a < b & c", "out.dat");
    }

    @Test
    void aNumberThatDisagreesWithThePictureIsMarkedUntilTheFlowsAreReordered() throws IOException {
        open(Samples.chain(GraphComponent.of("concatenate"))
                .add("More", Samples.CHAIN.component("Read"), new Position(0, -96))
                .connect(Flow.of("More", "read", "Middle", "in")));
        click(find(".wire:out-of-order"));
        push(KeyCode.CONTROL, KeyCode.UP);
        await(() -> assertThat(visible(".wire:out-of-order")).isEmpty());
    }
}
