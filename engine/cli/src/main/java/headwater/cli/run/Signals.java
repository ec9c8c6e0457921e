package headwater.cli.run;

import headwater.cli.command.Status;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Turns Ctrl+C and SIGTERM into a cancellation, and holds the process until the job has cleaned up. */
public final class Signals {
    private static final int PATIENCE_SECONDS = 60;

    private Signals() {}

    public static Status cancelling(Runnable cancel, Supplier<Status> work) {
        CompletableFuture<Status> outcome = new CompletableFuture<>();
        Thread hook = new Thread(
                () -> {
                    cancel.run();
                    Status status = outcome.completeOnTimeout(Status.FAILED, PATIENCE_SECONDS, TimeUnit.SECONDS)
                            .join();
                    // The status says what became of the job, which may have committed just before the signal.
                    Runtime.getRuntime().halt(status.code());
                },
                "signal");
        Runtime.getRuntime().addShutdownHook(hook);
        Status status = Status.FAILED;
        try {
            status = work.get();
            return status;
        } finally {
            outcome.complete(status);
            withdraw(hook);
        }
    }

    private static void withdraw(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // A signal has started the hook, which now ends the process.
        }
    }
}
