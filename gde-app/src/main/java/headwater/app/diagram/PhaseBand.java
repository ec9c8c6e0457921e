package headwater.app.diagram;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;

/** The frame around the boxes of one phase. */
public record PhaseBand(Phasing phase, Rectangle2D area) {
    private static final double MARGIN = 20;
    private static final double TITLE = 24;

    /** A band for each phase, or none if they would overlap and so mislead. */
    public static List<PhaseBand> around(Collection<Box> boxes) {
        Map<Phasing, Rectangle2D> areas = new LinkedHashMap<>();
        for (Box box : boxes) {
            if (box.face().phase() != null) {
                areas.merge(box.face().phase(), box.bounds(), Areas::union);
            }
        }
        List<PhaseBand> bands = new ArrayList<>();
        for (Map.Entry<Phasing, Rectangle2D> phase : areas.entrySet()) {
            Rectangle2D grown = Areas.grown(phase.getValue(), MARGIN);
            Rectangle2D area = Areas.union(grown, Areas.lowered(grown, -TITLE));
            if (bands.stream().anyMatch(band -> band.area().intersects(area))) {
                return List.of();
            }
            bands.add(new PhaseBand(phase.getKey(), area));
        }
        return bands;
    }
}
