package headwater.runtime.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.runtime.thread.Daemons;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A graph's start or end script while it runs. What it prints is taken a line at a time. */
public final class GraphScript implements Closeable {
    private static final int QUEUED_LINES = 1000;
    private static final long LAST_LINES_MILLIS = 200;

    private final Process process;
    private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(QUEUED_LINES);
    private final Thread reader = Daemons.unstarted("script", this::read);

    public GraphScript(String text, Path folder, Map<String, String> environment) throws IOException {
        process = Shell.command(text, folder, environment)
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        reader.start();
    }

    /** Passes on what it prints for about that long, and returns its exit status if it has ended. */
    public OptionalInt await(long millis, Consumer<String> listener) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        while (process.isAlive()) {
            pass(listener);
            if (System.nanoTime() > deadline) {
                return OptionalInt.empty();
            }
            process.waitFor(1, TimeUnit.MILLISECONDS);
        }
        // A process that it left in the background may keep its output open for ever.
        deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LAST_LINES_MILLIS);
        while (reader.isAlive() && System.nanoTime() < deadline) {
            pass(listener);
            reader.join(1);
        }
        pass(listener);
        return OptionalInt.of(process.exitValue());
    }

    @Override
    public void close() {
        Shell.stop(process);
        reader.interrupt();
    }

    private void pass(Consumer<String> listener) {
        List<String> taken = new ArrayList<>();
        lines.drainTo(taken);
        taken.forEach(listener);
    }

    private void read() {
        try (BufferedReader output = process.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                lines.put(line);
            }
        } catch (IOException stopped) {
            // Stopping the process closes its output.
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
