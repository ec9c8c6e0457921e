package headwater.app.document;

import headwater.app.diagram.Highlight;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts one panel's highlight on a graph, and takes it off again. Labels are those of the whole graph. */
public final class Highlighter {
    private @Nullable GraphDocument shownOn;
    private Highlight shown = Highlight.NONE;

    public void show(GraphDocument document, Highlight highlight) {
        if (!document.equals(shownOn)) {
            clear();
        }
        shownOn = document;
        shown = highlight;
        document.highlight().set(highlight);
    }

    /** Another panel's highlight is left alone. */
    public void clear() {
        if (shownOn != null && shownOn.highlight().get().equals(shown)) {
            shownOn.highlight().set(Highlight.NONE);
        }
        shownOn = null;
    }

    /** The box of a graph, which may be an embedded one, that is or holds a component. */
    public static Optional<String> boxOf(String label, Graph graph, String prefix) {
        String own = label.startsWith(prefix) ? label.substring(prefix.length()) : "";
        for (int end = own.length(); end > 0; end = own.lastIndexOf('/', end - 1)) {
            if (graph.components().containsKey(own.substring(0, end))) {
                return Optional.of(own.substring(0, end));
            }
        }
        return Optional.empty();
    }

    /** A flow as the graph with that prefix would name it, if it is inside that graph. */
    public static Optional<Flow> local(@Nullable Flow flow, String prefix) {
        return Optional.ofNullable(flow)
                .filter(whole -> whole.from().component().startsWith(prefix)
                        && whole.to().component().startsWith(prefix))
                .map(whole ->
                        whole.mapEnds(end -> new Endpoint(end.component().substring(prefix.length()), end.port())));
    }
}
