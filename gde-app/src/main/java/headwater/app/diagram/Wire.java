package headwater.app.diagram;

import headwater.graph.component.Port;
import headwater.graph.layout.FlowKind;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A flow on the canvas.
 *
 * @param rank its number among the flows of an ordered port
 */
public record Wire(
        Flow flow, Pin from, Pin to, Curve curve, @Nullable Rank rank, FlowKind kind) {

    /** A flow's number, counted from 0, and the end at which it matters. */
    public record Rank(int number, boolean atSource) {}

    static Curve route(Box source, Pin from, Box target, Pin to) {
        return Curve.between(source.at(from.offset()), from.port().side() == Port.Side.BOTTOM, target.at(to.offset()));
    }

    /** The port on which it has its number, if it has one. */
    public Optional<Endpoint> orderedPort() {
        return Optional.ofNullable(rank).map(number -> (number.atSource() ? from : to).endpoint());
    }

    public boolean carriesRejects() {
        return from.port().name().equals("reject");
    }
}
