package headwater.runtime.schedule;

import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import headwater.runtime.failure.JobFailure;
import java.util.List;

/** Something a morsel did that only counts once the morsels before it have counted. */
sealed interface Effect {
    int BATCH_WEIGHT = 1024;
    /** Called outside the scheduler's lock, by one thread of the pipeline at a time. */
    void settle(Scheduler scheduler);

    /** A measure of the memory that it holds until then. */
    default int weight() {
        return 1;
    }

    /** A batch for a queue. */
    record Delivered(Link link, Batch batch, long bytes) implements Effect {
        @Override
        public void settle(Scheduler scheduler) {
            Balance balance = link.balance;
            (balance == null ? link : scheduler.locked(balance::choose)).queue().deliver(batch, bytes, scheduler);
        }

        @Override
        public int weight() {
            // The shares of one batch hold one buffer between them.
            return link.role == Link.Role.SHARE ? 1 + BATCH_WEIGHT / link.flow.partitions : BATCH_WEIGHT;
        }
    }

    /** A batch that came to a node that keeps a log, or left it. */
    record Witnessed(Node node, String port, boolean isInput, Batch batch) implements Effect {
        @Override
        public int weight() {
            return BATCH_WEIGHT;
        }

        @Override
        public void settle(Scheduler scheduler) {
            if (isInput) {
                node.witness.received(port, batch);
            } else {
                node.witness.sent(port, batch);
            }
            batch.release();
        }
    }

    /** A batch that a fused node has taken. */
    record Passed(Link link, int records, long bytes) implements Effect {
        @Override
        public void settle(Scheduler scheduler) {
            link.count(records, bytes);
        }
    }

    record Advanced(Node node, long records) implements Effect {
        @Override
        public void settle(Scheduler scheduler) {
            node.position += records;
        }
    }

    record Rejected(Node node, Cause cause, List<Culprit> culprits) implements Effect {
        @Override
        public void settle(Scheduler scheduler) {
            new Acted(node, () -> node.rejects.add(cause, culprits, scheduler)).settle(scheduler);
        }
    }

    record Acted(Node node, Runnable action) implements Effect {
        @Override
        public void settle(Scheduler scheduler) {
            try {
                action.run();
            } catch (JobFailure failure) {
                new Failed(node, failure).settle(scheduler);
            }
        }
    }

    record Failed(Node node, JobFailure failure) implements Effect {
        @Override
        public void settle(Scheduler scheduler) {
            throw scheduler.fail(node.rejects.explain(failure.cause(), failure.culprits(), ""));
        }
    }
}
