package headwater.app.diagram;

import headwater.app.check.Finding;
import headwater.graph.component.Declaration;
import java.util.List;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * How a box looks, wherever it is.
 *
 * @param detail its main parameter, else its kind unless the label says that
 * @param phase null in a graph that has one phase and no checkpoint
 */
public record Face(
        Declaration declaration,
        String detail,
        int width,
        int height,
        List<Pin> pins,
        List<Finding> findings,
        int partitions,
        @Nullable Phasing phase,
        boolean isLeftOut) {
    public static final int WIDTH = 144;
    public static final int HEIGHT = 56;

    /** Where the cue sits, from the corner of the box. */
    public Point2D cueOffset() {
        return new Point2D(declaration.isDataset() ? 16 : 6, 1);
    }

    /** What is written above the box. Its phase is left out where a band around it says that. */
    public String placing(boolean isInBand) {
        if (phase == null || isInBand) {
            return partitions > 1 ? partitions + " partitions" : "";
        }
        return (partitions > 1 ? partitions + "-way · " : "") + "phase " + phase.number();
    }
}
