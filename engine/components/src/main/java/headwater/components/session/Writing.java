package headwater.components.session;

import headwater.runtime.operator.Context;

/** What one partition of a writer works with. */
public final class Writing {
    public final Progress progress;
    private final Gate gate;

    Writing(Progress progress, Gate gate) {
        this.progress = progress;
        this.gate = gate;
    }

    /** {@linkplain Session#hold Holds} the session, once the phase's readers have what they need. */
    public <T> T hold(Session.Work<T> work) {
        gate.await();
        return progress.session().hold(progress.writer.name(), work);
    }

    /** The same from a step, which gives up its core meanwhile. */
    public <T> T hold(Context context, Session.Work<T> work) {
        return Reading.await(context, progress.writer.use(), () -> hold(work));
    }
}
