package headwater.runtime.operator;

import headwater.runtime.batch.Batch;
import org.jspecify.annotations.Nullable;

/** Sees one input's batches in order, and cuts from each a piece of work that any core can do. */
public interface Cutter<T> {
    /** Null if nothing is left for another worker. The batch stays valid until the piece is done. */
    @Nullable
    T cut(Batch batch);

    default void finish() {}
}
