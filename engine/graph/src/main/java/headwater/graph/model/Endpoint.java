package headwater.graph.model;

import java.util.Optional;

/** One end of a flow: a component's label and one of its ports. */
public record Endpoint(String component, String port) {

    /** Reads {@code Label.port}. A label may hold dots, so the split is at the last one. */
    public static Optional<Endpoint> parse(String text) {
        int dot = text.lastIndexOf('.');
        return dot < 0 ? Optional.empty() : Optional.of(new Endpoint(text.substring(0, dot), text.substring(dot + 1)));
    }

    // Written out because the generated methods are slow to link, and every run uses these.
    @Override
    public boolean equals(Object other) {
        return other instanceof Endpoint that && component.equals(that.component) && port.equals(that.port);
    }

    @Override
    public int hashCode() {
        return 31 * component.hashCode() + port.hashCode();
    }

    @Override
    public String toString() {
        return component + "." + port;
    }
}
