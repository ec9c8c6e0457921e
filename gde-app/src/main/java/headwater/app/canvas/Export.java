package headwater.app.canvas;

import headwater.app.diagram.Areas;
import headwater.app.diagram.Selection;
import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.graph.file.GraphFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Region;
import javafx.scene.paint.Paint;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Transform;
import javax.imageio.ImageIO;

/** Saves a picture of the whole graph as it is drawn, with the counts of its run. */
public record Export(GraphDocument document, Group diagram, Region canvas) {
    private static final double MARGIN = 16;
    private static final double SHARPNESS = 2;

    /** Graphics cards take no larger picture. */
    private static final double MOST_PIXELS_A_SIDE = 4096;

    void ask(String extension) {
        Dialogs dialogs = document.services().dialogs();
        dialogs.chooseFile(
                        "Export as " + extension.toUpperCase(Locale.ROOT),
                        document.file()
                                .sandbox()
                                .root()
                                .resolve(document.file().name().replace(GraphFile.EXTENSION, "." + extension)),
                        true)
                .ifPresent(
                        file -> dialogs.tellIfFails("Could not export " + file.getFileName(), write(file, extension)));
    }

    /** A name without the extension gets it, and then must be new, since the user has not agreed to replace that file. */
    public CompletableFuture<Path> write(Path chosen, String extension) {
        document.selection().set(Selection.NONE);
        canvas.applyCss();
        canvas.layout();
        Paint paper = canvas.getBackground().getFills().get(0).getFill();
        Bounds drawn = diagram.getBoundsInLocal();
        Rectangle2D area = Areas.grown(
                new Rectangle2D(
                        drawn.getMinX(),
                        drawn.getMinY(),
                        Math.max(0, drawn.getWidth()),
                        Math.max(0, drawn.getHeight())),
                MARGIN);
        Callable<byte[]> bytes;
        if (extension.equals("svg")) {
            String text = SvgWriter.of(diagram, area, paper);
            bytes = () -> text.getBytes(StandardCharsets.UTF_8);
        } else {
            Image picture = snapshot(area, paper);
            bytes = () -> png(picture);
        }
        boolean isNamed = chosen.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
        return document.services()
                .background()
                .scan(() -> isNamed
                        ? Files.write(chosen, bytes.call())
                        : Files.write(Path.of(chosen + "." + extension), bytes.call(), StandardOpenOption.CREATE_NEW));
    }

    private Image snapshot(Rectangle2D area, Paint paper) {
        double scale = Math.min(SHARPNESS, MOST_PIXELS_A_SIDE / Math.max(area.getWidth(), area.getHeight()));
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(paper);
        parameters.setTransform(new Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(
                area.getMinX() * scale, area.getMinY() * scale, area.getWidth() * scale, area.getHeight() * scale));
        List<Transform> viewing = List.copyOf(diagram.getTransforms());
        diagram.getTransforms().clear();
        try {
            return diagram.snapshot(parameters, null);
        } finally {
            diagram.getTransforms().setAll(viewing);
        }
    }

    private static byte[] png(Image picture) throws IOException {
        int width = (int) picture.getWidth();
        int height = (int) picture.getHeight();
        int[] pixels = new int[width * height];
        picture.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }
}
