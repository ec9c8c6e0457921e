package headwater.components.loading;

import static java.util.Objects.requireNonNull;

import headwater.components.session.Progress;
import headwater.components.session.Reading;
import headwater.components.session.Session;
import headwater.components.session.Sessions;
import headwater.components.session.Use;
import headwater.components.session.Writing;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.batch.Batch;
import headwater.runtime.failure.Cause;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.Threshold;
import headwater.runtime.thread.Daemons;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** One partition of a load. It fills the next chunk while a thread of its own waits for the database to take the last. */
public final class Loader implements Processor {
    /** For two chunks, each as records and as rows, in arrays that grow by doubling. */
    public static final long MEMORY_WANTED = 32 << 20;

    private static final int CHUNKS_IN_MEMORY = 8;

    private final Context context;
    private final Use use;
    private final Writing writing;
    private final Action action;
    private final Sender sender;
    private final Rejector rejector;
    private final ExecutorService courier;
    private final long chunkBytes;
    private final long committedEarlier;
    private final boolean isTracked;
    private Chunk filling;
    private Chunk spare;
    private @Nullable CompletableFuture<Chunk> sending;
    private long taken;
    private long digest;

    /** Writes the script of a component that takes an action for each record of a port. */
    public static void plan(Plan plan, String port, Use use, Threshold threshold, Session.Work<Action> opener) {
        Writing writing = Sessions.writing(plan);
        plan.tolerate(threshold);
        plan.script().inOrder(port, context -> new Loader(plan, context, port, use, threshold, writing, opener));
    }

    private Loader(
            Plan plan,
            Context context,
            String port,
            Use use,
            Threshold threshold,
            Writing writing,
            Session.Work<Action> opener) {
        this.context = context;
        this.use = use;
        this.writing = writing;
        action = writing.hold(context, opener);
        committedEarlier = writing.hold(context, link -> writing.progress.resume());
        isTracked = writing.progress.isTracked();
        sender = new Sender(action, threshold, writing.progress, use.commitNumber());
        rejector = Rejector.of(plan, context, port, "");
        chunkBytes = Math.min(action.chunkBytes(), plan.budget().limit() / CHUNKS_IN_MEMORY);
        filling = new Chunk(plan.layout(port).slots());
        spare = new Chunk(plan.layout(port).slots());
        filling.clear(committedEarlier);
        courier = Executors.newSingleThreadExecutor(task -> Daemons.unstarted("loader", task));
        plan.closeAtEnd(courier::shutdown);
    }

    @Override
    public void process(Batch batch) {
        RecordBuffer records = batch.records();
        for (int position = taken < committedEarlier ? passOver(batch) : 0; position < batch.count(); position++) {
            int record = batch.record(position);
            count(records, record);
            filling.records.add(records, record);
            action.prepare(filling);
            if (filling.bytes() >= chunkBytes || (use.commitNumber() > 0 && taken % use.commitNumber() == 0)) {
                send();
            }
        }
        if (use.autocommit()) {
            send();
        }
        if (use.autocommit() || (sending != null && sending.isDone())) {
            collect();
        }
    }

    @Override
    public void finish() {
        if (taken < committedEarlier) {
            writing.progress.requireSame(taken, digest);
        }
        send();
        collect();
    }

    /** Passes over what an earlier attempt committed, and rejects again what that rejected. Returns where it ends. */
    private int passOver(Batch batch) {
        long first = taken + 1;
        int count = (int) Math.min(batch.count(), committedEarlier - taken);
        Map<Long, String> rejects =
                writing.hold(context, link -> writing.progress.earlierRejects(first, first + count - 1));
        for (int position = 0; position < count; position++) {
            count(batch.records(), batch.record(position));
            String reason = rejects.get(taken);
            if (reason != null) {
                sender.countReject();
                rejector.reject(batch.records(), batch.record(position), taken, Cause.reject(reason));
            }
        }
        if (taken == committedEarlier) {
            writing.progress.requireSame(taken, digest);
            context.tally("records committed by an earlier attempt", taken);
        }
        return count;
    }

    private void count(RecordBuffer records, int record) {
        taken++;
        if (isTracked) {
            digest += Progress.digest(records.data, records.start(record), records.end(record));
        }
    }

    private void send() {
        collect();
        Chunk full = filling;
        if (full.records.count > 0) {
            full.digest = digest;
            sending = CompletableFuture.supplyAsync(() -> writing.hold(link -> sender.send(link, full)), courier);
            filling = spare;
            spare = full;
            filling.clear(taken);
        }
    }

    private void collect() {
        CompletableFuture<Chunk> awaited = sending;
        if (awaited == null) {
            return;
        }
        sending = null;
        try {
            Chunk sent = awaited.isDone() ? awaited.join() : Reading.await(context, use, awaited::join);
            sent.faults.forEach((record, reason) ->
                    rejector.reject(sent.records, record, sent.preceding + record + 1, Cause.reject(reason)));
        } catch (CompletionException failed) {
            throw JobFailure.from(requireNonNull(failed.getCause()));
        }
    }
}
