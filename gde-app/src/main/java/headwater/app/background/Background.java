package headwater.app.background;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * Does work on other threads and hands the results to the window's thread. Tests pass executors that run at once.
 *
 * @param files runs tasks one at a time and in order, so that a read sees the writes before it
 * @param computing runs checks and layouts, which must never hold up a save
 */
public record Background(Executor files, Executor computing, Executor window) {

    public static Background threads(Executor window) {
        return new Background(singleThread("files"), singleThread("computing"), window);
    }

    /** Reads or writes files; the result completes on the window's thread. */
    public <T> CompletableFuture<T> withFiles(Callable<T> work) {
        return run(files, work);
    }

    /** Computes a value; the result completes on the window's thread. */
    public <T> CompletableFuture<T> compute(Callable<T> work) {
        return run(computing, work);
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

    private static Executor singleThread(String name) {
        return Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
