package headwater.runtime.operator;

import headwater.graph.component.Component;
import org.jspecify.annotations.Nullable;

/** A kind of component, with its operator. */
public interface RunnableComponent<S> extends Component<S> {
    /** The {@link #memoryWanted} of a component that can use any amount. */
    long ANY_MEMORY = Long.MAX_VALUE;

    /** Writes the operator's script. Nothing runs yet, and this must not touch any file. */
    void plan(S settings, Plan plan);

    /** Whether DML can search it. It is then {@linkplain #serve served} in every phase. */
    default boolean servesLookup(S settings) {
        return false;
    }

    /**
     * Offers it to the DML of one phase, before any script is written.
     *
     * @param mayLoadFirst false if there are several phases, as the file may not be there until it is searched
     */
    default void serve(S settings, Plan plan, boolean mayLoadFirst) {}

    /** What it does that a preview must ask about first, such as {@code runs a program}; null if it only reads files. */
    default @Nullable String reachesOutside(S settings) {
        return null;
    }

    /** Whether its partitions wait for each other, with {@link Script#exchange}. */
    default boolean exchanges() {
        return false;
    }

    /** What holds its changes to anything but files; see {@link Plan#participant}. */
    default Participant.@Nullable Maker participant() {
        return null;
    }

    /** Whether it adds to its files, which other jobs may then do at the same time. */
    default boolean appends(S settings) {
        return false;
    }

    /** Whether it reads all its input before it sends any record, so that the components on its two sides can use the same memory. */
    default boolean isBlocking(S settings) {
        return false;
    }

    /** The bytes that it would like to hold records in. The job shares its memory among those that want some. */
    default long memoryWanted(S settings) {
        return 0;
    }
}
