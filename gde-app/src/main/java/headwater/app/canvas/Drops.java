package headwater.app.canvas;

import headwater.app.database.TableActions;
import headwater.app.theme.Carrying;
import headwater.graph.component.Declaration;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Takes what is dropped on a canvas: components, files and tables from the side panel, and files from the desktop. */
final class Drops {
    private Drops() {}

    /** What asks a question waits for the drop to end, or its dialog would not get the mouse. */
    static void accept(Node surface, CanvasModel model) {
        Function<Point2D, Point2D> inDiagram =
                inScene -> model.camera().viewport().get().toDiagram(surface.sceneToLocal(inScene));
        BiConsumer<Path, Point2D> dropFile =
                (file, inScene) -> Platform.runLater(new FileDrop(model, file, inDiagram.apply(inScene))::start);
        Carrying.accept(surface, Path.class, dropFile);
        Carrying.accept(surface, Declaration.class, (declaration, inScene) -> {
            // A custom component may belong to another sandbox than the graph's.
            if (model.document().offered().contains(declaration)) {
                model.drop(declaration, inDiagram.apply(inScene));
            }
        });
        Carrying.accept(surface, TableActions.Table.class, (table, inScene) -> {
            Point2D point = inDiagram.apply(inScene);
            Platform.runLater(
                    () -> TableActions.drop(model.document(), table, (name, box) -> model.place(name, box, point)));
        });
        surface.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        surface.setOnDragDropped(event -> {
            Point2D inScene = new Point2D(event.getSceneX(), event.getSceneY());
            event.getDragboard().getFiles().forEach(file -> dropFile.accept(file.toPath(), inScene));
            event.setDropCompleted(true);
        });
    }
}
