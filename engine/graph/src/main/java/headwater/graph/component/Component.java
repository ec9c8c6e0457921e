package headwater.graph.component;

/**
 * A kind of component. Implementations hold no state, and are found as services of this interface.
 *
 * @param <S> its settings: the typed values, keys and DML programs that it needs to run
 */
public interface Component<S> {

    Declaration declaration();

    /**
     * Turns one box of a graph into settings. It is called once every required parameter has a well-formed value, and
     * again only if something that it asked the context for has changed. It must not touch data files.
     */
    S check(CheckContext context);

    /** Whether transforms can search it. It is then checked before them, and must ask for {@link Setting#lookup}. */
    default boolean isLookup() {
        return false;
    }
}
