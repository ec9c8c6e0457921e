package headwater.graph.model;

import java.util.function.UnaryOperator;

/** A stream of records from an output port to an input port. */
public record Flow(Endpoint from, Endpoint to) {

    public static Flow of(String fromComponent, String fromPort, String toComponent, String toPort) {
        return new Flow(new Endpoint(fromComponent, fromPort), new Endpoint(toComponent, toPort));
    }

    public boolean touches(String component) {
        return from.component().equals(component) || to.component().equals(component);
    }

    public Flow mapEnds(UnaryOperator<Endpoint> change) {
        return new Flow(change.apply(from), change.apply(to));
    }

    @Override
    public String toString() {
        return from + " -> " + to;
    }
}
