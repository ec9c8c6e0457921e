package headwater.app.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.ModelTest;
import headwater.app.Samples;
import headwater.app.diagram.Areas;
import headwater.app.diagram.Box;
import headwater.app.diagram.Selection;
import headwater.app.diagram.Wire;
import headwater.app.document.GraphDocument;
import headwater.app.palette.PaletteModel;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class GesturesTest extends ModelTest {
    private final PaletteModel palette = new PaletteModel();
    private GraphDocument document;
    private CanvasModel canvas;
    private PointerModel pointer;

    private void start(Graph graph) throws IOException {
        document = open(graph);
        canvas = new CanvasModel(document);
        pointer = new PointerModel(canvas, workbench.tabs(), palette);
    }

    @Test
    void aMoveSnapsAndIsOneStepOfUndo() throws IOException {
        start(Samples.CHAIN);

        drag(centre("Middle"), centre("Middle").add(21, 99));
        assertThat(document.graph().canvas()).containsEntry("Middle", new Position(248, 96));

        document.file().history().undo();
        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    @Test
    void aMoveLinesUpWithABoxOffTheGrid() throws IOException {
        start(Samples.CHAIN.move("Read", new Position(0, 101)));

        drag(centre("Middle"), centre("Middle").add(0, 106));

        assertThat(document.graph().canvas()).containsEntry("Middle", new Position(224, 101));
    }

    @Test
    void theFirstBoxStaysWhereItIsDropped() throws IOException {
        CanvasModel empty = new CanvasModel(open(Graph.EMPTY));
        empty.drop(Samples.declaration("sort"), new Point2D(120, 100));
        assertThat(empty.camera().viewport().get()).isEqualTo(Viewport.HOME);
    }

    @Test
    void aClickMovesNothing() throws IOException {
        start(Samples.CHAIN.move("Read", new Position(3, 3)));

        drag(centre("Read"), centre("Read").add(2, 1));

        assertThat(document.selection().get()).isEqualTo(Selection.ofComponent("Read"));
        assertThat(document.file().history().canUndo().get()).isFalse();
    }

    @Test
    void aRubberBandSelectsAndDeleteTakesTheFlowsToo() throws IOException {
        start(Samples.CHAIN);

        drag(new Point2D(200, -40), new Point2D(460, 100));
        canvas.delete();

        assertThat(document.graph().components()).containsOnlyKeys("Read");
        assertThat(document.graph().flows()).isEmpty();
    }

    @Test
    void legalTargetsAreLitAndAnIllegalOneSaysWhy() throws IOException {
        start(Samples.CHAIN.disconnect(Flow.of("Middle", "out", "Write", "write")));
        Graph before = document.graph();

        pointer.press(pin("Middle", "out"), false);
        pointer.drag(pin("Middle", "in"));
        Overlay overlay = pointer.shown().get().overlay();
        assertThat(overlay.lit()).containsExactly(new Endpoint("Write", "write"));
        assertThat(overlay.hint().lines().get(0)).contains("cycle");
        pointer.release(pin("Middle", "in"));
        assertThat(document.graph()).isEqualTo(before);

        drag(pin("Write", "write"), centre("Middle"));
        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    @Test
    void aFlowCanBeChosenFromTheKeyboard() throws IOException {
        start(Samples.CHAIN.disconnect(Flow.of("Middle", "out", "Write", "write")));
        document.selection().set(Selection.ofComponent("Middle"));

        assertThat(canvas.possibleFlows()).extracting(PaletteModel.Entry::name).containsExactly("out → Write.write");
        canvas.possibleFlows().get(0).work().run();

        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    @Test
    void aFlowDroppedOnNothingOffersWhatCanFollow() throws IOException {
        start(Samples.CHAIN.remove("Write"));

        drag(pin("Middle", "out"), new Point2D(500, 200));
        assertThat(palette.matches())
                .extracting(PaletteModel.Entry::name)
                .contains("Trash")
                .doesNotContain("Input File");
        palette.search().set("tras");
        palette.choose(palette.matches().get(0));

        assertThat(document.graph().flows()).contains(Flow.of("Middle", "out", "Trash", "in"));
    }

    @Test
    void aComponentDroppedOnAFlowTakesItsPlaceInTheOrder() throws IOException {
        start(interleaving());

        canvas.drop(
                Samples.declaration("sort"),
                wire(Flow.of("Read", "read", "Middle", "in")).curve().at(0.5));

        assertThat(wire(Flow.of("Sort", "out", "Middle", "in")).rank().number()).isZero();
        assertThat(wire(Flow.of("Other", "read", "Middle", "in")).rank().number())
                .isEqualTo(1);
        assertThat(document.graph().flows()).contains(Flow.of("Read", "read", "Sort", "in"));
        assertThat(document.graph().canvas())
                .containsEntry("Sort", new Position(224, 0))
                .containsEntry("Middle", new Position(448, 0));
    }

    @Test
    void flowsOnAnOrderedPortCanBeReordered() throws IOException {
        start(interleaving());
        Flow second = Flow.of("Other", "read", "Middle", "in");
        document.selection().set(Selection.ofFlow(second));

        canvas.reorder(-1);
        canvas.reorder(-1);

        assertThat(wire(second).rank().number()).isZero();
        assertThat(wire(Flow.of("Read", "read", "Middle", "in")).rank().number())
                .isEqualTo(1);
    }

    @Test
    void pasteRenamesAndBringsInnerFlowsAndUsedParameters() throws IOException {
        start(Samples.CHAIN
                .declare("KEY", GraphParameter.of(Value.of("name"), ""))
                .declare("KE", GraphParameter.of(Value.of("unused"), ""))
                .setParameter("Middle", "key", Value.of("{$KEY}")));
        document.selection().set(Selection.ofComponents(List.of("Read", "Middle")));
        String copied = canvas.clippings().copy();
        document.edit(graph -> graph.declare("KEY", null).declare("KE", null));

        canvas.clippings().paste(copied);

        assertThat(document.selection().get().components()).containsOnly("Read 2", "Middle 2");
        assertThat(document.graph().flows()).hasSize(3).contains(Flow.of("Read 2", "read", "Middle 2", "in"));
        assertThat(document.graph().parameters()).containsOnlyKeys("KEY");
        assertThat(document.graph().canvas()).containsEntry("Read 2", new Position(0, 96));
    }

    @Test
    void pastingOtherTextChangesNothing() throws IOException {
        start(Samples.CHAIN);

        canvas.clippings().paste("hello");

        assertThat(told()).startsWith("Nothing to paste");
        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    @Test
    void aNameThatIsTakenGetsANumberAndTheFlowsFollow() throws IOException {
        start(Samples.CHAIN);
        document.selection().set(Selection.ofComponent("Middle"));

        canvas.rename();
        canvas.inPlace().text().set("Read");
        document.finishRequests().send(document);

        assertThat(document.graph()).isEqualTo(Samples.CHAIN.rename("Middle", "Read 2"));
        assertThat(document.selection().get()).isEqualTo(Selection.ofComponent("Read 2"));
    }

    @Test
    void aNoteIsWrittenMovedAndResized() throws IOException {
        start(Graph.EMPTY);

        canvas.addNote(new Position(0, 0));
        canvas.inPlace().text().set("Ask finance");
        drag(new Point2D(20, 20), new Point2D(36, 28));
        drag(new Point2D(254, 78), new Point2D(216, 128));

        assertThat(document.graph().notes()).containsExactly(new Note("Ask finance", new Position(16, 8), 200, 120));
    }

    @Test
    void aFlowToAPortThatDoesNotExistCanBeSeenAndDeleted() throws IOException {
        Flow wrong = Flow.of("Middle", "nonesuch", "Write", "write");
        start(Samples.CHAIN.connect(wrong));

        pointer.pick(wire(wrong).curve().at(0.3));
        canvas.delete();

        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    @Test
    void hoveringAFlowListsItsFields() throws IOException {
        start(Samples.CHAIN);

        pointer.hover(wire(Flow.of("Middle", "out", "Write", "write")).curve().at(0.5));

        assertThat(Hint.about(pointer.hovered().get(), document).orElseThrow().code())
                .containsExactly("name    string(\",\")", "amount  decimal(\"\\n\")");
    }

    @Test
    void zoomKeepsThePointUnderThePointer() {
        Viewport start = new Viewport(1, new Point2D(30, 40));
        Point2D pivot = new Point2D(130, 240);

        assertThat(start.zoomed(2, pivot).toDiagram(pivot)).isEqualTo(start.toDiagram(pivot));
    }

    @Test
    void tidyPutsAChainInARow() throws IOException {
        start(Samples.CHAIN.move("Middle", new Position(900, 400)));

        canvas.tidy();

        assertThat(document.graph()).isEqualTo(Samples.CHAIN);
    }

    private static Graph interleaving() {
        return Samples.chain(GraphComponent.of("interleave"))
                .add("Other", Samples.CHAIN.component("Read"), new Position(0, 200))
                .connect(Flow.of("Other", "read", "Middle", "in"));
    }

    private void drag(Point2D from, Point2D to) {
        pointer.press(from, false);
        pointer.drag(from.midpoint(to));
        pointer.drag(to);
        pointer.release(to);
    }

    private Point2D centre(String label) {
        return Areas.centre(document.diagram().get().boxes().get(label).bounds());
    }

    private Point2D pin(String label, String port) {
        Box box = document.diagram().get().boxes().get(label);
        return box.face().pins().stream()
                .filter(pin -> pin.endpoint().port().equals(port))
                .map(pin -> box.at(pin.offset()))
                .findFirst()
                .orElseThrow();
    }

    private Wire wire(Flow flow) {
        return document.diagram().get().wires().get(flow);
    }

    @Test
    void tidyKeepsClearOfNotes() throws IOException {
        start(Samples.CHAIN
                .move("Middle", new Position(900, 400))
                .addNote(new Note("", new Position(224, 0), 100, 40)));

        canvas.tidy();

        assertThat(document.graph().canvas().values()).extracting(Position::y).containsOnly(96);
    }
}
