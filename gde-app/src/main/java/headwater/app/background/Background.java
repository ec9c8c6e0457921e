package headwater.app.background;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/**
 * Does work on other threads and hands the results to the window's thread. Tests pass executors that run at once.
 *
 * @param files runs tasks one at a time and in order, so that a read sees the writes before it
 * @param computing runs checks and layouts, which must never hold up a save
 * @param scanning reads data files, which may take minutes and must hold up nothing
 */
public record Background(Executor files, Executor computing, Executor scanning, Executor window) {
    /** One executor for all work. */
    public static Background of(Executor worker, Executor window) {
        return new Background(worker, worker, worker, window);
    }

    public static Background threads(Executor window) {
        return new Background(
                Executors.newSingleThreadExecutor(daemons("files")),
                Executors.newSingleThreadExecutor(daemons("computing")),
                Executors.newCachedThreadPool(daemons("scanning")),
                window);
    }

    /** Reads or writes files; the result completes on the window's thread. */
    public <T> CompletableFuture<T> withFiles(Callable<T> work) {
        return run(files, work);
    }

    /** Computes a value; the result completes on the window's thread. */
    public <T> CompletableFuture<T> compute(Callable<T> work) {
        return run(computing, work);
    }

    /** Reads data; the result completes on the window's thread. */
    public <T> CompletableFuture<T> scan(Callable<T> work) {
        return run(scanning, work);
    }

    private <T> CompletableFuture<T> run(Executor worker, Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        worker.execute(() -> {
            try {
                T value = work.call();
                window.execute(() -> result.complete(value));
            } catch (Throwable failure) {
                window.execute(() -> result.completeExceptionally(failure));
            }
        });
        return result;
    }

    private static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
