package headwater.app.panels;

import headwater.app.check.Spot;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.app.document.Navigator;
import headwater.app.run.RunSnapshot;
import headwater.graph.check.CheckedComponent;
import headwater.graph.component.Declaration;
import headwater.graph.component.Shape;
import headwater.runtime.tracking.FlowCount;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * A row for each component of a run, which opens into its ports and partitions. A row stays put while its figures
 * change, so the table keeps its selection.
 */
public final class TrackingModel {
    /** What a row is about: a component's label, and then the title of each row below that on the way to it. */
    record Subject(List<String> path, boolean canOpen, boolean isOpen) {
        String component() {
            return path.get(0);
        }

        String title() {
            return path.get(path.size() - 1);
        }
    }

    record Row(Subject subject, ObjectProperty<Reading> reading) {}

    /** Figures in a table cannot be read any faster, and laying it out takes a core from the job. */
    private static final double SECONDS_BETWEEN_UPDATES = 1;

    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObservableValue<RunSnapshot> snapshot;
    private final Navigator navigator;
    private final Set<List<String>> opened = new HashSet<>();
    private final BooleanProperty hasSkew = new SimpleBooleanProperty();
    private final BooleanProperty hasSpilled = new SimpleBooleanProperty();
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private double shownSeconds;

    public TrackingModel(ObservableValue<@Nullable GraphDocument> graph, Navigator navigator) {
        this.graph = graph;
        this.navigator = navigator;
        snapshot = graph.flatMap(document -> document.run().snapshot()).orElse(RunSnapshot.STARTING);
        snapshot.subscribe(this::follow);
        graph.subscribe((before, now) -> show(snapshot.getValue()));
        inSight.subscribe((before, now) -> show(snapshot.getValue()));
    }

    /** The rows are kept up to date only while this holds. */
    public BooleanProperty inSight() {
        return inSight;
    }

    ObservableList<Row> rows() {
        return rows;
    }

    ReadOnlyBooleanProperty hasSkew() {
        return hasSkew;
    }

    ReadOnlyBooleanProperty hasSpilled() {
        return hasSpilled;
    }

    /** Selects the row's flow on the canvas, or else its component. */
    void select(Row row) {
        Optional.ofNullable(graph.getValue()).ifPresent(document -> {
            document.reveal(Spot.of(row.subject().component()));
            FlowCount count = row.reading().get().flow();
            document.graph().flows().stream()
                    .filter(flow ->
                            count != null && count.equals(snapshot.getValue().count(flow)))
                    .forEach(flow -> document.selection().set(Selection.ofFlow(flow)));
        });
    }

    void showRejects(Row row) {
        navigator.showRejects(row.subject().component());
    }

    void setOpen(Row row, boolean isOpen) {
        if (isOpen) {
            opened.add(row.subject().path());
        } else {
            opened.remove(row.subject().path());
        }
        show(snapshot.getValue());
    }

    /** Empty if the component has been removed since the run. */
    Optional<Declaration> declarationOf(String label) {
        return Optional.ofNullable(graph.getValue())
                .flatMap(document -> document.findings().get().component(label))
                .map(CheckedComponent::shape)
                .map(Shape::declaration);
    }

    private void follow(RunSnapshot run) {
        double passed = run.event().seconds() - shownSeconds;
        if (rows.isEmpty() || run.event().isFinish() || passed < 0 || passed >= SECONDS_BETWEEN_UPDATES) {
            show(run);
        }
    }

    private void show(RunSnapshot run) {
        if (!inSight.get()) {
            return;
        }
        shownSeconds = run.event().seconds();
        Map<Subject, Reading> readings = new Readings(run, opened).all();
        hasSkew.set(readings.values().stream().anyMatch(reading -> reading.skew() != null));
        hasSpilled.set(run.event().components().stream().anyMatch(progress -> progress.spilledBytes() > 0));
        if (!List.copyOf(readings.keySet())
                .equals(rows.stream().map(Row::subject).toList())) {
            rows.setAll(readings.entrySet().stream()
                    .map(entry -> new Row(entry.getKey(), new SimpleObjectProperty<>(entry.getValue())))
                    .toList());
        }
        rows.forEach(row -> row.reading().set(readings.get(row.subject())));
    }
}
