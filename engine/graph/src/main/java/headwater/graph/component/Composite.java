package headwater.graph.component;

import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import org.jspecify.annotations.Nullable;

/** A kind of component that stands for a small graph of others. The checker puts them in its place. */
public interface Composite extends Component<Declaration> {

    /**
     * The graph for one box, with a port for each that is declared. Values are handed on as they were written. Parts
     * should use the box's own names for them, since the parts' problems are reported as the box's.
     */
    Graph expand(GraphComponent box);

    /** What is wrong with a box's combination of values, if anything. */
    default @Nullable String objection(GraphComponent box) {
        return null;
    }

    /** It has no settings of its own. */
    @Override
    default Declaration check(CheckContext context) {
        return declaration();
    }
}
