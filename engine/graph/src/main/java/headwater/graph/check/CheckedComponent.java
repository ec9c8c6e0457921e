package headwater.graph.check;

import headwater.graph.component.Shape;
import headwater.graph.layout.Layout;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * As much as is known of one box.
 *
 * @param shape its declaration and count; null if its type is unknown, and then it has no ports or parameters
 * @param isLeftOut whether its condition, or that of a neighbour on which it depends, keeps it from running
 * @param phase its own, or the one that follows from those upstream
 * @param layout its own or the one that it takes from its neighbours; null while that cannot be worked out
 * @param settings what its kind made of it; null unless it checked
 */
public record CheckedComponent(
        String label,
        @Nullable Shape shape,
        List<CheckedPort> ports,
        List<CheckedParameter> parameters,
        boolean isLeftOut,
        int phase,
        @Nullable Layout layout,
        @Nullable Object settings) {

    /** The port that a flow means by this name, with or without its number. */
    public Optional<CheckedPort> port(String spelling) {
        return Optional.ofNullable(shape)
                .flatMap(known -> known.port(spelling))
                .flatMap(slot -> ports.stream()
                        .filter(port -> port.name().equals(slot.name()))
                        .findFirst());
    }

    public Optional<CheckedParameter> parameter(String spelling) {
        return Optional.ofNullable(shape)
                .flatMap(known -> known.parameter(spelling))
                .flatMap(slot -> parameters.stream()
                        .filter(each -> each.name().equals(slot.name()))
                        .findFirst());
    }
}
