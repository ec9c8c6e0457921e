package headwater.graph.check;

import headwater.dml.text.Place;
import org.jspecify.annotations.Nullable;

/**
 * Something that the checker has to say.
 *
 * @param component the label of the component concerned, if one is
 * @param port the canonical name of its port concerned, if one is
 * @param parameter the canonical name of its parameter concerned; without a component, a parameter of the graph
 * @param flow the position in the graph's flows of the one concerned, or {@link #NO_FLOW}
 * @param place where in the parameter's or format's own text, or in the file that it names by absolute path
 * @param concernsMissingValue whether it says that a graph parameter has no value, or no definition
 */
public record Problem(
        Severity severity,
        String message,
        @Nullable String component,
        @Nullable String port,
        @Nullable String parameter,
        int flow,
        @Nullable Place place,
        boolean concernsMissingValue) {

    public static final int NO_FLOW = -1;

    /** Stands for the parameter in a problem with a component's layout. */
    public static final String LAYOUT = "layout";

    /** Stands for the parameter in a problem with what a subgraph holds. */
    public static final String GRAPH = "graph";

    /** Stands for the parameter in a problem with a component's phase. */
    public static final String PHASE = "phase";

    static final String NEEDS_FLOW = "it needs a flow";

    public enum Severity {
        ERROR,
        /** Not wrong, but unfinished: a yellow cue. */
        TO_DO,
        WARNING
    }

    public boolean blocksRun() {
        return severity != Severity.WARNING;
    }

    /** Whether it says that a port is unconnected. */
    public boolean needsFlow() {
        return message.equals(NEEDS_FLOW);
    }

    /** What it is about, such as {@code Sort: key} or {@code Orders.read}; empty for the graph as a whole. */
    public String subject() {
        if (component == null) {
            return "";
        }
        if (port != null) {
            return component + "." + port;
        }
        return parameter == null ? component : component + ": " + parameter;
    }

    Problem withMessage(String newMessage) {
        return new Problem(severity, newMessage, component, port, parameter, flow, place, concernsMissingValue);
    }

    Problem asWarning() {
        return new Problem(Severity.WARNING, message, component, port, parameter, flow, place, concernsMissingValue);
    }

    /** One line: the subject and the place, if it has them, and the message. */
    @Override
    public String toString() {
        String subject = component == null ? "" : subject() + ": ";
        String text = severity == Severity.WARNING ? "warning: " + message : message;
        if (place == null) {
            return subject + text;
        }
        if (place.file() == null) {
            return subject + place + ": " + text;
        }
        return (place.line() == 0 ? place.file() : place.toString()) + ": " + subject + text;
    }
}
