package headwater.cli.remote;

import headwater.runtime.thread.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * A host's input from the connection. It ends when the connection does, and also when that has been silent for too long,
 * which sshd may not notice for hours.
 */
final class Lifeline extends InputStream {
    /** How often the other end shows that it is alive. */
    static final Duration BEAT = Duration.ofSeconds(5);

    static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final int CHUNK = 1 << 16;

    private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(4);
    private final CompletableFuture<Boolean> lost = new CompletableFuture<>();
    private final Duration patience;
    private ByteBuffer current = ByteBuffer.allocate(0);

    Lifeline(InputStream connection, Duration patience) {
        this.patience = patience;
        Daemons.start("lifeline", () -> pump(connection));
    }

    boolean isLost() {
        return lost.isDone();
    }

    /** An output that drops what is written once the input has ended, where a dead connection would hold the job up. */
    OutputStream guard(OutputStream connection) {
        Executor writer = Executors.newSingleThreadExecutor(task -> Daemons.unstarted("output", task));
        return new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] data, int from, int length) {
                if (!lost.isDone()) {
                    CompletableFuture.anyOf(lost, CompletableFuture.runAsync(() -> pass(data, from, length), writer))
                            .join();
                }
            }

            private void pass(byte[] data, int from, int length) {
                try {
                    connection.write(data, from, length);
                    connection.flush();
                } catch (IOException closed) {
                    // The input ends too, which is what cancels the job.
                }
            }
        };
    }

    @Override
    public int read() {
        return awaitBytes() ? Byte.toUnsignedInt(current.get()) : -1;
    }

    @Override
    public int read(byte[] data, int from, int length) {
        if (length > 0 && !awaitBytes()) {
            return -1;
        }
        int count = Math.min(length, current.remaining());
        current.get(data, from, count);
        return count;
    }

    private boolean awaitBytes() {
        if (!current.hasRemaining() && !lost.isDone()) {
            byte[] chunk = null;
            try {
                chunk = chunks.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
            if (chunk == null || chunk.length == 0) {
                lost.complete(true);
            } else {
                current = ByteBuffer.wrap(chunk);
            }
        }
        return current.hasRemaining();
    }

    /** An empty chunk is the end. */
    private void pump(InputStream connection) {
        byte[] buffer = new byte[CHUNK];
        try {
            int count;
            do {
                count = readOrEnd(connection, buffer);
                chunks.put(Arrays.copyOf(buffer, count));
            } while (count > 0);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static int readOrEnd(InputStream connection, byte[] buffer) {
        try {
            return Math.max(0, connection.read(buffer));
        } catch (IOException reset) {
            return 0;
        }
    }
}
