package headwater.components.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.reading.DataFile;
import headwater.components.reading.Lines;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.shell.Shell;
import headwater.runtime.thread.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A running shell command. Each of its pipes has a thread, so that it is never held up on one while we wait on another.
 * What the threads achieve reaches the component as {@link Event}s.
 */
final class Child implements Closeable {
    private static final int QUEUED_EVENTS = 4;
    private static final long POLL_MILLIS = 100;
    private static final long GRACE_MILLIS = 200;
    private static final int ERROR_TAIL_BYTES = 4096;

    private final Process process;
    private final BlockingQueue<Optional<ByteSink>> input = new ArrayBlockingQueue<>(1);
    private final BlockingQueue<Event> events = new ArrayBlockingQueue<>(QUEUED_EVENTS);
    private final List<Thread> threads = new ArrayList<>();
    private final Thread errorReader;
    private final ByteSink errorTail = new ByteSink(0);
    private long errorLines;
    private volatile boolean closed;

    /** Something that the component must know. */
    sealed interface Event {}

    /** The bytes last fed are no longer needed. */
    record Taken() implements Event {}

    record Records(PooledBuffer buffer) implements Event {}

    /** The output could not be read as records. */
    record Failed(String reason) implements Event {}

    /** The output has ended, and so has the program. */
    record Exited(int status) implements Event {}

    /** @param output the format of what it prints; null if that is discarded */
    Child(ProcessBuilder builder, @Nullable RecordLayout output, BatchPool pool) throws IOException {
        process = builder.redirectOutput(
                        output == null ? ProcessBuilder.Redirect.DISCARD : ProcessBuilder.Redirect.PIPE)
                .start();
        errorReader = start("stderr", this::readErrors);
        start("stdin", this::writeInput);
        start("stdout", () -> readOutput(output, pool));
    }

    /** Gives it bytes, which must stay as they are until they are {@link Taken}; or with null, the end of its input. */
    void feed(@Nullable ByteSink bytes) {
        input.add(Optional.ofNullable(bytes));
    }

    @Nullable
    Event poll() {
        return events.poll();
    }

    Event await() throws IOException {
        try {
            while (!closed) {
                Event event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (event != null) {
                    return event;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        throw new InterruptedIOException("the job has ended");
    }

    /** The end of what it has written to standard error. */
    synchronized String errors() {
        int from = Math.max(0, errorTail.size - ERROR_TAIL_BYTES);
        // A line that is cut short could show part of a secret, which would then not be recognised and masked.
        int start = from == 0 ? 0 : Lines.end(errorTail.data, from, errorTail.size);
        return start < 0 ? "" : new String(errorTail.data, start, errorTail.size - start, UTF_8).strip();
    }

    synchronized long errorLines() {
        return errorLines;
    }

    @Override
    public void close() {
        closed = true;
        Shell.stop(process);
        threads.forEach(Thread::interrupt);
    }

    private void writeInput() throws InterruptedException {
        boolean isRead = true;
        for (Optional<ByteSink> bytes = input.take(); ; bytes = input.take()) {
            try {
                OutputStream stream = process.getOutputStream();
                if (bytes.isEmpty()) {
                    stream.close();
                } else if (isRead) {
                    stream.write(bytes.get().data, 0, bytes.get().size);
                    stream.flush();
                }
            } catch (IOException closedByProgram) {
                // A program such as head need not read everything. Its exit status says whether all is well.
                isRead = false;
            }
            if (bytes.isEmpty()) {
                return;
            }
            events.put(new Taken());
        }
    }

    private void readOutput(@Nullable RecordLayout format, BatchPool pool) throws InterruptedException {
        if (format != null) {
            DataFile.read(process.getInputStream(), "the program's output", format, records -> pass(records, pool));
        }
        int status = process.waitFor();
        // A process left in the background may keep standard error open for ever.
        errorReader.join(GRACE_MILLIS);
        events.put(new Exited(status));
    }

    private boolean pass(RecordBuffer records, BatchPool pool) {
        PooledBuffer copy = pool.take(records.slots);
        for (int record = 0; record < records.count; record++) {
            copy.add(records, record);
        }
        return tell(new Records(copy));
    }

    private void readErrors() throws IOException {
        try (InputStream stream = process.getErrorStream()) {
            byte[] bytes = new byte[ERROR_TAIL_BYTES + ByteSink.SLACK];
            for (int read; (read = stream.read(bytes, 0, ERROR_TAIL_BYTES)) >= 0; ) {
                keepErrors(bytes, read);
            }
        }
    }

    private synchronized void keepErrors(byte[] bytes, int length) {
        if (errorTail.size > 4 * ERROR_TAIL_BYTES) {
            System.arraycopy(
                    errorTail.data, errorTail.size - 2 * ERROR_TAIL_BYTES, errorTail.data, 0, 2 * ERROR_TAIL_BYTES);
            errorTail.size = 2 * ERROR_TAIL_BYTES;
        }
        errorTail.put(bytes, 0, length);
        errorLines += Lines.count(bytes, 0, length);
    }

    private boolean tell(Event event) {
        try {
            events.put(event);
            return true;
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private Thread start(String pipe, Pump pump) {
        Thread thread = Daemons.unstarted("program-" + pipe, () -> run(pump));
        threads.add(thread);
        thread.start();
        return thread;
    }

    private void run(Pump pump) {
        try {
            pump.run();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (IOException | RuntimeException | Error thrown) {
            tell(new Failed(JobFailure.from(thrown).cause().reason()));
        }
    }

    private interface Pump {
        void run() throws IOException, InterruptedException;
    }
}
