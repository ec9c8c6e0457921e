package headwater.components.session;

import headwater.components.jdbc.Link;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What one partition of a reader works with: a connection of its own, or turns at the job's. */
public final class Reading {
    private final String label;
    private final Use use;
    private final Link own;
    private final @Nullable Session shared;
    private final @Nullable Gate gate;

    Reading(Plan plan, Use use, @Nullable Session shared, @Nullable Gate gate) {
        this.use = use;
        this.shared = shared;
        this.gate = gate;
        label = plan.host().componentName();
        own = new Link(use.database(), Link.Access.READ);
        plan.closeAtEnd(own);
        if (gate != null) {
            gate.expectReader();
        }
    }

    /** Makes a call to a database without taking up a core. */
    public static <T> T await(Context context, Use use, Context.Blocking<T> call) {
        try {
            return context.waitFor(use.database().label(), call);
        } catch (IOException problem) {
            throw JobFailure.cannot("use " + use.database(), problem);
        }
    }

    /** Whether it must take its whole result in one turn, because others wait for it. */
    public boolean drains() {
        return gate != null;
    }

    /** Has the connection alone, in a transaction. The work must not send records. */
    public <T> T hold(Context context, Session.Work<T> work) {
        return await(
                context,
                use,
                () -> shared != null
                        ? shared.hold(label, work)
                        : own.use(() -> {
                            if (use.autocommit() && own.connection().getAutoCommit()) {
                                own.dialect.limitWaits(own.connection());
                            }
                            own.begin();
                            return work.call(own);
                        }));
    }

    /** Lets go of its locks, and lets the writers start. */
    public void finish() {
        own.close();
        if (gate != null) {
            gate.readerIsDone();
        }
    }
}
