package headwater.project.importing.translation;

import static java.util.Objects.requireNonNull;

import headwater.graph.model.Position;
import headwater.project.importing.foreign.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Spreads a drawing out until our boxes, which are larger, no longer overlap. */
final class Spacing {

    /** A box and the room around it that its flows need. */
    private static final int WIDTH = 168;

    private static final int HEIGHT = 72;
    private static final double MOST_STRETCH = 3;

    private final double stretch;
    private final Map<Part, Position> places = new HashMap<>();

    Spacing(Collection<Part> parts) {
        List<Part> placed = new ArrayList<>();
        double needed = 1;
        for (Part part : parts.stream()
                .filter(each -> each.position != null)
                .sorted(Comparator.comparingInt(
                        each -> requireNonNull(each.position).x()))
                .toList()) {
            double own = stretchFor(requireNonNull(part.position), placed);
            // One that lies on top of another is left for the automatic layout.
            if (own <= MOST_STRETCH) {
                needed = Math.max(needed, own);
                placed.add(part);
            }
        }
        stretch = needed;
        placed.forEach(part -> places.put(part, of(requireNonNull(part.position))));
    }

    Optional<Position> of(Part part) {
        return Optional.ofNullable(places.get(part));
    }

    Position of(Position position) {
        return new Position((int) Math.round(position.x() * stretch), (int) Math.round(position.y() * stretch));
    }

    /** @param others in order from left to right, none of them to the right of this one */
    private static double stretchFor(Position position, List<Part> others) {
        double needed = 1;
        for (int index = others.size() - 1; index >= 0; index--) {
            Position other = requireNonNull(others.get(index).position);
            double across = position.x() - other.x();
            if (across >= WIDTH) {
                break;
            }
            needed = Math.max(needed, Math.min(WIDTH / across, HEIGHT / (double) Math.abs(position.y() - other.y())));
        }
        return needed;
    }
}
