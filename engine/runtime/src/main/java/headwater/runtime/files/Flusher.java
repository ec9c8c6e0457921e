package headwater.runtime.files;

import headwater.runtime.failure.JobFailure;
import headwater.runtime.journal.Transaction;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Puts staged files on disk. Many are synced at once, which a file system does in little more time than one. */
final class Flusher implements AutoCloseable {
    private static final int THREADS = 32;
    private static final int FEWEST_FOR_THREADS = 8;

    private final @Nullable ExecutorService threads;
    private final Semaphore free = new Semaphore(THREADS);
    private final AtomicReference<@Nullable JobFailure> failure = new AtomicReference<>();
    private final Transaction transaction;

    Flusher(int files, Transaction transaction) {
        this.transaction = transaction;
        threads = files < FEWEST_FOR_THREADS ? null : Executors.newFixedThreadPool(THREADS);
    }

    void flush(Staged staged) throws IOException {
        if (threads == null) {
            staged.flush();
            return;
        }
        free.acquireUninterruptibly();
        threads.execute(() -> {
            try {
                staged.flush();
            } catch (IOException problem) {
                failure.compareAndSet(null, JobFailure.cannot("write " + transaction.nameOf(staged.target), problem));
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, JobFailure.from(thrown));
            } finally {
                free.release();
            }
        });
    }

    /** Waits for them all, and throws the first failure. */
    @Override
    public void close() {
        if (threads != null) {
            free.acquireUninterruptibly(THREADS);
            threads.shutdown();
        }
        JobFailure first = failure.get();
        if (first != null) {
            throw first;
        }
    }
}
