package headwater.app;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import javafx.application.Platform;

/** A window whose frames are timed, for benchmarks. */
abstract class TimedWindow extends WindowTest {
    private static final int ROUNDS = 60;

    /** Makes a change, and waits for the pulse that shows it. */
    void frame(Runnable change) {
        CompletableFuture<Boolean> shown = new CompletableFuture<>();
        Runnable listener = () -> shown.complete(true);
        Platform.runLater(() -> {
            change.run();
            stage().getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        shown.join();
        onWindowThread(() -> {
            stage().getScene().removePostLayoutPulseListener(listener);
            return true;
        });
    }

    /** The thread's own processor time includes its pulses, and leaves out its waits for the painter. */
    void report(String name, IntConsumer round) {
        report(name, () -> {}, round);
    }

    /** The same, with something done before each round that is not timed. */
    void report(String name, Runnable preparation, IntConsumer round) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long thread = onWindowThread(() -> Thread.currentThread().getId());
        double[] elapsed = new double[ROUNDS];
        double[] busy = new double[ROUNDS];
        for (int index = 0; index < ROUNDS; index++) {
            preparation.run();
            long start = System.nanoTime();
            long used = threads.getThreadCpuTime(thread);
            round.accept(index);
            elapsed[index] = (System.nanoTime() - start) / 1e6;
            busy[index] = (threads.getThreadCpuTime(thread) - used) / 1e6;
        }
        Arrays.sort(elapsed);
        Arrays.sort(busy);
        System.out.printf(
                "%s: median %.1f ms on the window's thread (90th percentile %.1f), %.1f ms in all%n",
                name, busy[ROUNDS / 2], busy[ROUNDS * 9 / 10], elapsed[ROUNDS / 2]);
    }
}
