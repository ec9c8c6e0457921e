package headwater.app.run;

import headwater.app.background.Background;
import headwater.app.dialog.Explanations;
import headwater.graph.model.Endpoint;
import headwater.runtime.debug.Pauses;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The current or last run of one graph. */
public final class RunModel {
    private static final int CHARACTERS_KEPT = 200_000;

    /** How many of its last lines explain a job that ended without reporting why. */
    private static final int LAST_WORDS = 5;

    private final List<String> gde;
    private final Background background;
    private final ReadOnlyObjectWrapper<@Nullable RunSnapshot> snapshot = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Failure> failure = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper output = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper recalled = new ReadOnlyStringWrapper("");
    private final ObservableValue<Detail.@Nullable Pause> pause =
            snapshot.map(run -> running.get() ? run.pause() : null);
    private Consumer<ResumeRefusal> whenRefused = refusal -> {};
    private @Nullable Attempt attempt;

    /** Takes the words that start {@code gde}, to which those of the run are added. */
    public RunModel(List<String> gde, Background background) {
        this.gde = gde;
        this.background = background;
    }

    /** Null before the first run. */
    public ReadOnlyObjectProperty<@Nullable RunSnapshot> snapshot() {
        return snapshot.getReadOnlyProperty();
    }

    /** Why the last run failed, until that is dismissed. */
    public ReadOnlyObjectProperty<@Nullable Failure> failure() {
        return failure.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    /** What the job wrote for people to read. */
    public ReadOnlyStringProperty output() {
        return output.getReadOnlyProperty();
    }

    public void dismissFailure() {
        failure.set(null);
    }

    /** Says why the job would not go on from its checkpoint, whenever it would not. */
    public void onRefusal(Consumer<ResumeRefusal> listener) {
        whenRefused = listener;
    }

    /** Shows a run from the history in place of the last one, unless a job is running. */
    public void recall(RunEvent event, String started) {
        if (!running.get()) {
            recalled.set(started);
            snapshot.set(RunSnapshot.STARTING.then(event).withoutRates());
            failure.set(event.failure());
        }
    }

    /** Stops showing the last run, unless it is still going. */
    public void forget() {
        if (!running.get()) {
            recalled.set("");
            snapshot.set(null);
            failure.set(null);
        }
    }

    /** When the run that is shown started, if it is one from the history; else empty. */
    public ReadOnlyStringProperty recalled() {
        return recalled.getReadOnlyProperty();
    }

    /** Runs a command that ends by itself, and gives what it said. The result fails if the command does. */
    public CompletableFuture<String> perform(Invocation invocation, String command, List<String> options) {
        CompletableFuture<String> result = new CompletableFuture<>();
        Queue<String> said = new ConcurrentLinkedQueue<>();
        JobProcess.Listener listener = new JobProcess.Listener() {
            @Override
            public void event(RunEvent event) {}

            @Override
            public void message(String line) {
                said.add(line);
            }

            @Override
            public void ended(int status) {
                String text = String.join("\n", said).strip();
                background.window().execute(() -> {
                    if (status == 0) {
                        result.complete(text);
                    } else {
                        result.completeExceptionally(new IllegalStateException(
                                text.isEmpty() ? "It ended with status " + status + "." : text));
                    }
                });
            }
        };
        return background
                .withFiles(() -> JobProcess.start(invocation.process(gde, command, options), listener))
                .thenCompose(started -> result);
    }

    /** Starts a job, with some more options of {@code gde run}. */
    public void start(Invocation invocation, List<String> options) {
        if (!running.get()) {
            follow(invocation.process(gde, "run", controlled(options)));
        }
    }

    /** Starts {@code gde preview} on an output port, and gives its finish. Nothing else may be running here. */
    public CompletableFuture<RunEvent> preview(Invocation invocation, Endpoint port, List<String> options) {
        ProcessBuilder command = invocation.process(gde, "preview", controlled(options));
        command.command().addAll(List.of("--", port.toString()));
        Attempt started = follow(command);
        return started.gone.thenApply(done -> started.latest.event());
    }

    /** The record at which the job is held, if it is. */
    public ObservableValue<Detail.@Nullable Pause> pause() {
        return pause;
    }

    /** Lets a paused job go on. */
    public void proceed(Pauses.Command command) {
        if (attempt != null) {
            var unused = attempt.process.thenAccept(
                    process -> process.send(command.name().toLowerCase(Locale.ROOT)));
        }
    }

    private static List<String> controlled(List<String> options) {
        return Stream.concat(Stream.of("--events", "-", "--control", "-"), options.stream())
                .toList();
    }

    private Attempt follow(ProcessBuilder command) {
        recalled.set("");
        output.set("");
        failure.set(null);
        running.set(true);
        snapshot.set(RunSnapshot.STARTING);
        attempt = new Attempt(command);
        return attempt;
    }

    /** Cancels the job, if there is one; the result completes when its process has gone. */
    public CompletableFuture<Void> stop() {
        return attempt == null ? CompletableFuture.completedFuture(null) : attempt.stop();
    }

    /** One process. What it says is queued, so that a flood costs the window one update. */
    private final class Attempt implements JobProcess.Listener {
        private final Queue<RunEvent> events = new ConcurrentLinkedQueue<>();
        private final Queue<String> lines = new ConcurrentLinkedQueue<>();
        private final AtomicBoolean updateDue = new AtomicBoolean();
        private final CompletableFuture<Void> gone = new CompletableFuture<>();
        private final CompletableFuture<JobProcess> process;
        private RunSnapshot latest = RunSnapshot.STARTING;
        private boolean stopAsked;

        Attempt(ProcessBuilder command) {
            process = background.withFiles(() -> JobProcess.start(command, this));
            var unused = process.whenComplete((started, problem) -> {
                if (problem != null) {
                    finish(Explanations.of(problem));
                }
            });
        }

        CompletableFuture<Void> stop() {
            if (!stopAsked) {
                stopAsked = true;
                var unused = process.thenAccept(JobProcess::cancel);
            }
            return gone;
        }

        @Override
        public void event(RunEvent event) {
            events.add(event);
            requestUpdate();
        }

        @Override
        public void message(String line) {
            lines.add(line);
            requestUpdate();
        }

        @Override
        public void ended(int status) {
            background.window().execute(() -> {
                update();
                List<String> said = output.get().lines().toList();
                finish(
                        said.isEmpty()
                                ? "The job ended with status " + status + "."
                                : String.join("\n", said.subList(Math.max(0, said.size() - LAST_WORDS), said.size())));
                ResumeRefusal.of(latest.event()).ifPresent(whenRefused);
            });
        }

        private void requestUpdate() {
            if (!updateDue.getAndSet(true)) {
                background.window().execute(this::update);
            }
        }

        private void update() {
            updateDue.set(false);
            for (RunEvent event = events.poll(); event != null; event = events.poll()) {
                latest = latest.then(event);
            }
            if (!lines.isEmpty()) {
                StringBuilder text = new StringBuilder(output.get());
                for (String line = lines.poll(); line != null; line = lines.poll()) {
                    text.append(line).append('\n');
                }
                output.set(text.substring(Math.max(0, text.length() - CHARACTERS_KEPT)));
            }
            snapshot.set(latest);
        }

        private void finish(String explanationIfSilent) {
            if (!latest.event().isFinish()) {
                latest = stopAsked
                        ? latest.cutShort(RunEvent.Status.CANCELLED, null)
                        : latest.cutShort(RunEvent.Status.FAILED, new Failure(null, explanationIfSilent, null));
            }
            attempt = null;
            snapshot.set(latest);
            failure.set(latest.event().failure());
            running.set(false);
            gone.complete(null);
        }
    }
}
