package headwater.app.history;

import headwater.app.background.Background;
import headwater.app.dialog.Explanations;
import headwater.app.document.GraphDocument;
import headwater.app.document.GraphJob;
import headwater.cli.inquiry.JobRecords;
import headwater.cli.inquiry.PastRun;
import headwater.runtime.tracking.RunEvent;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The past runs of the current graph. They are read only while they are in sight. */
public final class HistoryModel {
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObservableValue<Boolean> running;
    private final Background background;
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private final ObservableList<PastRun> runs = FXCollections.observableArrayList();
    private final ObservableList<String> details = FXCollections.observableArrayList();
    private final StringProperty whenEmpty = new SimpleStringProperty("");
    private @Nullable PastRun chosen;
    private long readings;

    public HistoryModel(ObservableValue<@Nullable GraphDocument> graph, Background background) {
        this.graph = graph;
        this.background = background;
        running = graph.flatMap(document -> document.run().running());
        running.subscribe((before, now) -> {
            // A job says that it has finished a little before its process ends, and a run may be chosen in between.
            PastRun waiting = chosen;
            chosen = null;
            if (waiting != null
                    && Boolean.FALSE.equals(now)
                    && RunWords.lastState(runs.get(0))
                            .filter(RunEvent::isFinish)
                            .isPresent()) {
                choose(waiting);
            }
            refresh();
        });
        inSight.subscribe((before, now) -> refresh());
        graph.flatMap(document -> document.setup().parameterSet()).subscribe((before, now) -> refresh());
        graph.flatMap(document -> document.setup().runOn()).subscribe((before, now) -> startAfresh());
        graph.subscribe((before, now) -> startAfresh());
    }

    public BooleanProperty inSight() {
        return inSight;
    }

    public void refresh() {
        GraphDocument document = graph.getValue();
        if (document != null && inSight.get()) {
            long reading = ++readings;
            whenEmpty.set("Reading…");
            var unused = background.scan(document.job().records()::runs).whenComplete((found, failure) -> {
                if (reading == readings) {
                    whenEmpty.set(failure == null ? "This graph has not been run yet" : Explanations.of(failure));
                    show(failure == null ? found : List.of());
                }
            });
        }
    }

    ObservableList<PastRun> runs() {
        return runs;
    }

    /** The lines that describe the chosen run. */
    ObservableList<String> details() {
        return details;
    }

    ReadOnlyStringProperty whenEmpty() {
        return whenEmpty;
    }

    /** Shows a run's details, and its counts on the canvas. */
    void choose(PastRun run) {
        chosen = run;
        GraphJob job = Objects.requireNonNull(graph.getValue()).job();
        RunWords.lastState(run).ifPresent(event -> job.recall(event, run.started(), run.startedMillis()));
        JobRecords records = job.records();
        var unused = background
                .scan(() -> RunWords.details(run, records.details(run.startedMillis())))
                .exceptionally(Explanations::of)
                .thenAccept(text -> {
                    if (run.equals(chosen)) {
                        details.setAll(text.lines().toList());
                    }
                });
    }

    private void startAfresh() {
        readings++;
        show(List.of());
        refresh();
    }

    private void show(List<PastRun> found) {
        if (!found.equals(runs)) {
            chosen = null;
            details.clear();
            runs.setAll(found);
        }
    }
}
