package headwater.graph.check;

import headwater.dml.type.Type;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A port of one box.
 *
 * @param name canonical, such as {@code out0}
 * @param format null while it is unknown or invalid
 * @param formatOrigin the port on which the format is set or fixed: this one, or the one that it propagated from
 * @param flows the positions in the graph's flows of those that end here, in order
 */
public record CheckedPort(
        String name,
        Port declared,
        @Nullable Type format,
        @Nullable Endpoint formatOrigin,
        List<Integer> flows) {}
