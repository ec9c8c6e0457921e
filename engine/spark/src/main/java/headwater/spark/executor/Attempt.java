package headwater.spark.executor;

import static java.util.Objects.requireNonNull;

import headwater.graph.json.InvalidFileException;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.job.JobOptions;
import headwater.runtime.thread.Daemons;
import headwater.spark.stage.Briefing;
import headwater.spark.stage.Report;
import headwater.spark.stage.Stage;
import headwater.spark.stage.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskContext$;
import org.apache.spark.TaskKilledException;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.Utils;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Runs a {@link Task} on threads of its own, while Spark's thread takes the frames that it sends. */
final class Attempt implements Task.Executor, Iterator<Tuple2<Integer, byte[]>> {
    private static final int QUEUED_FRAMES = 8;
    private static final long POLL_MILLIS = 20;
    private static final Tuple2<Integer, byte[]> END = new Tuple2<>(-1, new byte[0]);

    private final TaskContext context;
    private final JobOptions options;
    private final Function<String, scala.collection.Iterator<Tuple2<Integer, byte[]>>> opener;
    private final Map<String, scala.collection.Iterator<Tuple2<Integer, byte[]>>> links = new ConcurrentHashMap<>();
    private final BlockingQueue<Tuple2<Integer, byte[]>> frames = new ArrayBlockingQueue<>(QUEUED_FRAMES);
    private @Nullable FutureTask<@Nullable Report> running;
    private @Nullable Tuple2<Integer, byte[]> next;
    private boolean hasEnded;

    /** A fault of Spark's own, which it must see as it was to know what to run again. */
    private volatile @Nullable Exception fault;

    Attempt(
            TaskContext context,
            Capacity capacity,
            Function<String, scala.collection.Iterator<Tuple2<Integer, byte[]>>> opener) {
        this.context = context;
        this.opener = opener;
        options = capacity.ofTask(context.cpuAmount().doubleValue());
    }

    void start(Briefing briefing, Stage stage, int partition) {
        Task task;
        try {
            task = new Task(briefing, ResolvedGraphs.of(briefing), stage, partition, this);
        } catch (InvalidFileException differs) {
            throw new IllegalStateException(differs.getMessage(), differs);
        }
        context.addTaskCompletionListener((TaskCompletionListener) ended -> task.cancel());
        running = new FutureTask<>(() -> {
            try {
                return task.run(Attempt::tell);
            } finally {
                put(END);
            }
        });
        Daemons.start("task-" + context.taskAttemptId(), running);
    }

    @Override
    public boolean hasNext() {
        try {
            while (next == null && !hasEnded) {
                context.killTaskIfInterrupted();
                next = frames.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (next != null && next._1() < 0) {
                    next = null;
                    hasEnded = true;
                    finish(requireNonNull(running).get());
                }
            }
            return next != null;
        } catch (InterruptedException interrupted) {
            throw new TaskKilledException();
        } catch (ExecutionException thrown) {
            throw new IllegalStateException(thrown.getCause());
        }
    }

    @Override
    public Tuple2<Integer, byte[]> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Tuple2<Integer, byte[]> frame = requireNonNull(next);
        next = null;
        return frame;
    }

    @Override
    public JobOptions options() {
        return options;
    }

    @Override
    public Path spillFolder() {
        return Path.of(Utils.getLocalDir(SparkEnv.get().conf()));
    }

    @Override
    public byte @Nullable [] receive(String link) {
        return fromSpark(() -> {
            // Spark learns that a block is lost through the context of the thread that finds it so.
            TaskContext$.MODULE$.setTaskContext(context);
            scala.collection.Iterator<Tuple2<Integer, byte[]>> pairs = links.computeIfAbsent(link, opener);
            return pairs.hasNext() ? pairs.next()._2() : null;
        });
    }

    @Override
    public void send(int link, byte[] frame) {
        put(new Tuple2<>(link, frame));
    }

    @Override
    public byte[][][] lookup(String label) {
        while (!context.isCompleted()) {
            Object answer = fromSpark(() -> Messenger.executor().ask(label));
            if (answer instanceof Broadcast<?> broadcast) {
                return (byte[][][]) requireNonNull(fromSpark(broadcast::value));
            }
            if (answer instanceof String reason) {
                throw new JobFailure(reason);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
        throw new TaskKilledException();
    }

    /** The driver has the report before Spark hears that the task has ended. */
    private void finish(@Nullable Report report) {
        if (fault != null) {
            throw new IllegalStateException(fault.getMessage(), fault);
        }
        if (report == null) {
            throw new TaskKilledException();
        }
        fromSpark(() -> Messenger.executor().ask(report));
        if (!report.hasSucceeded()) {
            throw new IllegalStateException("the task failed, and has told the job why");
        }
    }

    /** Once Spark has left the task, frames are dropped until the run notices. */
    private void put(Tuple2<Integer, byte[]> frame) {
        try {
            boolean isPut = false;
            while (!isPut && !context.isCompleted()) {
                isPut = frames.offer(frame, POLL_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException interrupted) {
            throw new TaskKilledException();
        }
    }

    private <T> @Nullable T fromSpark(Callable<@Nullable T> call) {
        try {
            return call.call();
        } catch (Exception thrown) {
            fault = thrown;
            throw new IllegalStateException(thrown.getMessage(), thrown);
        }
    }

    private static void tell(Report progress) {
        try {
            Messenger.executor().send(progress);
        } catch (IOException lost) {
            throw new UncheckedIOException(lost);
        }
    }
}
