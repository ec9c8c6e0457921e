package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.DiagramBuilder;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.Position;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies part of a graph as text, and adds such a text to a graph. */
public final class Clippings {
    private final GraphDocument document;
    private final Camera camera;

    Clippings(GraphDocument document, Camera camera) {
        this.document = document;
        this.camera = camera;
    }

    /** The selection as the text of a graph file. */
    public String copy() {
        return GraphFile.canonicalText(excerpt());
    }

    /** Adds the graph in a text, which may have come from anywhere. */
    public void paste(String text) {
        try {
            insert(GraphFile.parse(Path.of("clipboard"), text).graph());
        } catch (InvalidFileException notAGraph) {
            document.services().dialogs().tell("Nothing to paste", "The clipboard holds no components.");
        }
    }

    public void duplicate() {
        insert(excerpt());
    }

    private Graph excerpt() {
        Map<String, Position> places = new HashMap<>();
        document.diagram().get().boxes().forEach((label, box) -> places.put(label, box.position()));
        return GraphEdits.excerpt(
                document.graph().move(places), document.selection().get());
    }

    private void insert(Graph excerpt) {
        Map<String, Position> places = new HashMap<>();
        for (String label : excerpt.components().keySet()) {
            places.put(label, excerpt.canvas().getOrDefault(label, new Position(GraphEdits.COLUMN * places.size(), 0)));
        }
        Graph placed = excerpt.move(places);
        DiagramBuilder.build(placed, document.findings().get()).bounds().ifPresent(area -> {
            int down = FreeRoom.below(document.diagram().get(), List.of(area), Selection.NONE);
            Graph lowered = GraphEdits.moved(placed, Selection.all(placed), 0, down);
            Selection before = Selection.all(document.graph());
            document.edit(graph -> GraphEdits.merged(graph, lowered));
            document.selection().set(Selection.all(document.graph()).toggled(before));
            camera.show(Areas.lowered(area, down));
        });
    }
}
