package headwater.runtime.operator;

import headwater.graph.component.Component;

/** A kind of component, with its operator. */
public interface RunnableComponent<S> extends Component<S> {
    /** The {@link #memoryWanted} of a component that can use any amount. */
    long ANY_MEMORY = Long.MAX_VALUE;

    /** Writes the operator's script. Nothing runs yet, and this must not touch any file. */
    void plan(S settings, Plan plan);

    /** The bytes that it would like to hold records in. The job shares its memory among those that want some. */
    default long memoryWanted(S settings) {
        return 0;
    }
}
