package headwater.app.run;

import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.RunEvent;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A child {@code gde run}, known through its standard streams alone. */
final class JobProcess {
    /** How long a cancelled job has to roll back before it is killed. */
    private static final long GRACE_MILLISECONDS = 5000;

    /** Called on the reading threads; {@link #ended} comes last. */
    interface Listener {
        void event(RunEvent event);

        void message(String line);

        void ended(int status);
    }

    private final Process process;

    private JobProcess(Process process) {
        this.process = process;
    }

    static JobProcess start(ProcessBuilder command, Listener listener) throws IOException {
        Process process = command.start();
        CompletableFuture<Void> events = follow(
                process.inputReader(StandardCharsets.UTF_8),
                line -> decode(line, process, listener),
                listener::message);
        CompletableFuture<Void> messages =
                follow(process.errorReader(StandardCharsets.UTF_8), listener::message, listener::message);
        var unused = CompletableFuture.allOf(events, messages, process.onExit())
                .whenComplete((done, failure) -> listener.ended(process.exitValue()));
        return new JobProcess(process);
    }

    void send(String command) {
        try {
            process.getOutputStream().write(("{\"command\": \"" + command + "\"}\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // The job has gone or is being cancelled, and its end is reported as any other.
        }
    }

    /** Asks the job to stop and clean up, and kills it if it does not. */
    void cancel() {
        endInput(process);
        CompletableFuture.delayedExecutor(GRACE_MILLISECONDS, TimeUnit.MILLISECONDS)
                .execute(() -> {
                    process.descendants().forEach(ProcessHandle::destroyForcibly);
                    process.toHandle().destroyForcibly();
                });
    }

    /** The end of the control stream cancels. */
    static void endInput(Process process) {
        try {
            process.getOutputStream().close();
        } catch (IOException broken) {
            process.toHandle().destroy();
        }
    }

    private static void decode(String line, Process process, Listener listener) {
        try {
            EventReader.parse(line).ifPresent(event -> {
                if (event.isFinish()) {
                    // Java puts off its exit by 0.3 s while a thread is still reading standard input.
                    endInput(process);
                }
                listener.event(event);
            });
        } catch (IOException notAnEvent) {
            listener.message(line);
        }
    }

    static CompletableFuture<Void> follow(BufferedReader stream, Consumer<String> lines, Consumer<String> trouble) {
        return CompletableFuture.runAsync(
                () -> {
                    try (stream) {
                        stream.lines().forEach(lines);
                    } catch (IOException | UncheckedIOException broken) {
                        trouble.accept("Lost the job's output: " + broken.getMessage());
                    }
                },
                task -> {
                    Thread thread = new Thread(task, "job output");
                    thread.setDaemon(true);
                    thread.start();
                });
    }
}
