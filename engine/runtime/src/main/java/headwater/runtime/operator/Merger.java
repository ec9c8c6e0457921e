package headwater.runtime.operator;

import headwater.runtime.batch.Batch;

/**
 * Takes several inputs, each in order, and names the one it needs next. It is called by one thread at a time. A batch
 * stays valid until the next call for the same input.
 */
public interface Merger {
    int FINISHED = -1;

    /** Has the steps that the merger has added to the script taken first. It is then asked again what it wants. */
    int PAUSED = -2;

    /** The input to be given next; {@link #FINISHED} once every input has ended. */
    int wanted();

    void accept(int input, Batch batch);

    void end(int input);

    /** A processor as a merger of one input. */
    static Merger of(Processor processor) {
        return new Merger() {
            private int wanted = 0;

            @Override
            public int wanted() {
                return wanted;
            }

            @Override
            public void accept(int input, Batch batch) {
                processor.process(batch);
            }

            @Override
            public void end(int input) {
                processor.finish();
                wanted = FINISHED;
            }
        };
    }
}
