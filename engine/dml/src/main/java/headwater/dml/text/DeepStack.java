package headwater.dml.text;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Runs work that recurses over the shape of the user's text, where a long chain of operators is a deep tree. */
public final class DeepStack {
    private static final long STACK_BYTES = 512L << 20;

    private DeepStack() {}

    /** Waits for the work, and throws what it throws. */
    public static <T> T call(Supplier<T> work) {
        if (Thread.currentThread() instanceof DeepThread) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new DeepThread(task);
        thread.start();
        try {
            return task.get();
        } catch (InterruptedException interrupted) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof StackOverflowError) {
                throw Span.NOWHERE.invalid("the text is nested too deeply");
            }
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(failed.getCause());
        }
    }

    /** Takes the lock on the thread that does the work, which may ask for it again. */
    public static <T> T callHolding(Object lock, Supplier<T> work) {
        return call(() -> {
            synchronized (lock) {
                return work.get();
            }
        });
    }

    private static final class DeepThread extends Thread {
        DeepThread(Runnable work) {
            super(null, work, "dml", STACK_BYTES);
            setDaemon(true);
        }
    }
}
