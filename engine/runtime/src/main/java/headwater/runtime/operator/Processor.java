package headwater.runtime.operator;

import headwater.runtime.batch.Batch;

/** Takes one input's batches. It is called by one thread at a time, and must not keep a batch past the call. */
public interface Processor {
    void process(Batch batch);

    /** Called after the last batch, if the processor was given {@linkplain Script#inOrder in order}. */
    default void finish() {}
}
