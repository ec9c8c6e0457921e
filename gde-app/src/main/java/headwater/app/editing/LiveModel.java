package headwater.app.editing;

import static java.util.Objects.requireNonNull;

import headwater.app.check.Inspection;
import headwater.app.dialog.Explanations;
import headwater.app.document.GraphDocument;
import headwater.app.document.InputSamples;
import headwater.app.document.Services;
import headwater.components.datasets.Dataset;
import headwater.dml.assist.Analysis;
import headwater.dml.bytes.RecordBuffer;
import headwater.graph.check.Problem;
import headwater.graph.check.Trial;
import headwater.graph.resolved.ResolvedComponent;
import headwater.project.viewing.FirstRecords;
import headwater.project.viewing.Sheet;
import headwater.runtime.job.Rehearsal;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** What a text does with real records, worked out afresh whenever it has been checked. */
public final class LiveModel {
    private static final long READING_NANOSECONDS = TimeUnit.SECONDS.toNanos(1);

    private final Services services;
    private final ReadOnlyObjectWrapper<Results> results = new ReadOnlyObjectWrapper<>(Results.NONE);
    private final BooleanProperty onlyRejects = new SimpleBooleanProperty();
    private final AtomicLong requests = new AtomicLong();
    private boolean hasRun;
    private Inspection inspection = Inspection.NONE;
    private @Nullable InputSamples samples;
    private Subscription sampleChanges = Subscription.EMPTY;

    public LiveModel(Services services) {
        this.services = services;
        onlyRejects.subscribe((before, now) -> update(List.of()));
    }

    ReadOnlyObjectProperty<Results> results() {
        return results.getReadOnlyProperty();
    }

    BooleanProperty onlyRejects() {
        return onlyRejects;
    }

    /** Shows the results for an inspection, which is from the given graph. */
    public void show(Inspection newInspection, @Nullable GraphDocument user) {
        inspection = newInspection;
        InputSamples wanted = user == null ? null : user.root().checking().samples();
        if (!Objects.equals(wanted, samples)) {
            sampleChanges.unsubscribe();
            samples = wanted;
            sampleChanges =
                    wanted == null ? Subscription.EMPTY : wanted.changes().subscribe(changed -> update(List.of()));
        }
        update(List.of());
    }

    /** Agrees, this once, to what the results have asked. */
    void agree() {
        Trial trial = inspection.trial();
        results.set(Results.waiting("Taking a sample…"));
        update(
                trial == null
                        ? List.of()
                        : trial.feeds().stream().map(Trial.Feed::definition).toList());
    }

    void resample() {
        if (samples != null) {
            samples.forget();
        }
    }

    public void close() {
        requests.incrementAndGet();
        sampleChanges.unsubscribe();
    }

    private void update(List<List<Object>> agreed) {
        long request = requests.incrementAndGet();
        BooleanSupplier isWanted = () -> request == requests.get();
        Inspection shown = inspection;
        Trial trial = shown.trial();
        InputSamples source = samples;
        boolean rejects = onlyRejects.get();
        if (trial == null || source == null) {
            results.set(Results.of(
                    Sheet.EMPTY,
                    shown.equals(Inspection.NONE) ? "" : "Open a graph that uses this text to see its records.",
                    ""));
        } else if (!shown.hasErrors() && trial.component() != null) {
            hasRun = true;
            compute(() -> work(trial, shown.analysis(), source, agreed, rejects, isWanted), isWanted);
        } else {
            String reason = shown.hasErrors()
                    ? "Waiting for the text to be mended"
                    : trial.others().stream()
                            .filter(Problem::blocksRun)
                            .findFirst()
                            .map(Problem::toString)
                            .orElse("Waiting for flows and formats");
            if (hasRun || trial.feeds().isEmpty()) {
                results.set(Results.waiting(reason));
            } else {
                compute(() -> inputOnly(trial.feeds().get(0), source, agreed, reason), isWanted);
            }
        }
    }

    private void compute(Callable<Results> work, BooleanSupplier isWanted) {
        var unused = services.background()
                .scan(work)
                .exceptionally(failure -> Results.blocked(Explanations.of(failure), ""))
                .thenAccept(found -> {
                    if (isWanted.getAsBoolean()) {
                        results.set(found);
                    }
                });
    }

    /** A new transform seldom checks, and its input is what its author needs to see. */
    private static Results inputOnly(Trial.Feed feed, InputSamples samples, List<List<Object>> agreed, String reason)
            throws IOException {
        InputSamples.Sample sample = samples.take(feed, agreed);
        return sample.records() == null
                ? Results.blocked(sample.trouble(), sample.question())
                : Results.of(
                        FirstRecords.sheetOf(
                                sample.records(),
                                requireNonNull(feed.excerpt()).flow().format()),
                        reason + " · the records of " + feed.flow().to().port(),
                        sample.trouble());
    }

    private static Results work(
            Trial trial,
            Analysis analysis,
            InputSamples samples,
            List<List<Object>> agreed,
            boolean onlyRejects,
            BooleanSupplier isWanted)
            throws IOException {
        ResolvedComponent<?> component = requireNonNull(trial.component());
        if (Dataset.of(component.settings()).isPresent() && trial.site().isFormat()) {
            long deadline = System.nanoTime() + READING_NANOSECONDS;
            FirstRecords read = FirstRecords.of(
                    component.settings(),
                    requireNonNull(component.formats().get(trial.site().name())),
                    trial.sandbox().root(),
                    () -> isWanted.getAsBoolean() && System.nanoTime() - deadline < 0);
            return Results.of(read.sheet(), read.summary(), trial.masker().mask(read.trouble()));
        }
        if (!Rehearsal.suits(component)
                || component.shape().ports().values().stream()
                        .allMatch(port ->
                                port.declared().isInput() || port.declared().isOptional())) {
            return Results.of(
                    Sheet.EMPTY, component.shape().declaration().title() + " has no live results; use Preview.", "");
        }
        Map<String, RecordBuffer> inputs = new HashMap<>();
        String pinnedOrigin = "";
        String trouble = "";
        for (Trial.Feed feed : trial.feeds()) {
            InputSamples.Sample sample = samples.take(feed, agreed);
            String port = feed.flow().to().port();
            Optional<InputSamples.Pinned> pinned = samples.pinned(
                    feed.flow().to(), requireNonNull(component.formats().get(port)));
            if (sample.records() == null && pinned.isEmpty()) {
                return Results.blocked(sample.trouble(), sample.question());
            }
            if (pinned.isPresent() && !inputs.containsKey(port)) {
                append(pinned.get().record(), port, inputs);
                pinnedOrigin = pinned.get().origin();
            }
            if (sample.records() != null) {
                append(sample.records(), port, inputs);
            }
            trouble = sample.trouble().isEmpty() ? trouble : sample.trouble();
        }
        if (component.shape().ports().values().stream()
                .anyMatch(port -> port.declared().isInput()
                        && !port.declared().isOptional()
                        && !inputs.containsKey(port.name()))) {
            return Results.waiting("Waiting for flows and formats");
        }
        return isWanted.getAsBoolean()
                ? new Outcomes(
                                trial,
                                analysis,
                                inputs,
                                new Rehearsal(trial, inputs).run(isWanted),
                                pinnedOrigin,
                                onlyRejects)
                        .results(trouble)
                : Results.NONE;
    }

    private static void append(RecordBuffer records, String port, Map<String, RecordBuffer> inputs) {
        RecordBuffer all = inputs.computeIfAbsent(port, same -> new RecordBuffer(records.slots, 0));
        for (int record = 0; record < records.count; record++) {
            all.add(records, record);
        }
    }
}
