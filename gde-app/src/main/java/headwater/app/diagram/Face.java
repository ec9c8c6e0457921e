package headwater.app.diagram;

import headwater.app.check.Finding;
import headwater.graph.component.Declaration;
import java.util.List;
import javafx.geometry.Point2D;

/**
 * How a box looks, wherever it is.
 *
 * @param detail its main parameter, else its kind unless the label says that
 * @param placing its partitions and phase, unless they are 1 and 0
 */
public record Face(
        Declaration declaration,
        String detail,
        int width,
        int height,
        List<Pin> pins,
        List<Finding> findings,
        String placing,
        boolean isLeftOut) {
    public static final int WIDTH = 144;
    public static final int HEIGHT = 56;

    /** Where the cue sits, from the corner of the box. */
    public Point2D cueOffset() {
        return new Point2D(declaration.isDataset() ? 16 : 6, 1);
    }
}
