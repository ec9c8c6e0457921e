package headwater.components.shared;

import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Script;

/** Takes one input's batches in order, and can stop for a while so that parallel steps work on what it has gathered. */
public abstract class Pausing implements Merger {
    private boolean pausing;
    private boolean ended;

    /** The batch stays valid during a pause that follows. */
    protected abstract void process(Batch batch);

    /** Called after the last batch. */
    protected void finish() {}

    /** Has the steps that were added to the script taken before the next batch. */
    protected final void pause() {
        pausing = true;
    }

    /** As {@link #pause}, and then goes on with the batch in hand. */
    protected final void pauseThen(Script script, Runnable rest) {
        script.then(context -> rest.run());
        pause();
    }

    @Override
    public final int wanted() {
        boolean pauses = pausing;
        pausing = false;
        return ended ? FINISHED : pauses ? PAUSED : 0;
    }

    @Override
    public final void accept(int input, Batch batch) {
        process(batch);
    }

    @Override
    public final void end(int input) {
        finish();
        ended = true;
    }
}
