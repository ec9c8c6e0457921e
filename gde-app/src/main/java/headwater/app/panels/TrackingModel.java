package headwater.app.panels;

import headwater.app.check.Spot;
import headwater.app.document.GraphDocument;
import headwater.app.run.RunSnapshot;
import headwater.app.theme.Figures;
import headwater.graph.check.CheckedComponent;
import headwater.graph.component.Declaration;
import headwater.graph.component.Shape;
import headwater.runtime.tracking.ComponentProgress;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A row for each component of a run. A row stays put while its figures change, so the table keeps its selection. */
public final class TrackingModel {

    /** The latest of one component. */
    record Reading(
            ComponentProgress progress,
            List<Double> rates,
            boolean isBusiest,
            @Nullable Double skew) {

        String state() {
            Double fraction = progress.fraction();
            String waitsFor = progress.waitsFor();
            return switch (progress.state()) {
                case WAITING -> waitsFor == null ? "Waiting" : "Waits for " + waitsFor;
                case RUNNING ->
                    fraction != null
                            ? "Reading, " + Figures.percent(fraction)
                            : waitsFor != null ? "Waits for " + waitsFor : isBusiest ? "Running, busiest" : "Running";
                case DONE -> "Done";
                case FAILED -> "Failed";
                case STOPPED -> "Stopped";
            };
        }

        /** The latest rate while it runs, and the mean afterwards. */
        String rate() {
            if (rates.isEmpty()) {
                return "";
            }
            return Figures.rate(
                    progress.state() == ComponentProgress.State.RUNNING
                            ? rates.get(rates.size() - 1)
                            : rates.stream().mapToDouble(rate -> rate).average().orElseThrow());
        }
    }

    /** A component, with its declaration unless it has been removed since the run. */
    record Row(String label, Optional<Declaration> declaration, ObjectProperty<Reading> reading) {}

    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObservableValue<RunSnapshot> snapshot;
    private final BooleanProperty hasSkew = new SimpleBooleanProperty();

    public TrackingModel(ObservableValue<@Nullable GraphDocument> graph) {
        this.graph = graph;
        snapshot = graph.flatMap(document -> document.run().snapshot()).orElse(RunSnapshot.STARTING);
        snapshot.subscribe(this::show);
    }

    ObservableList<Row> rows() {
        return rows;
    }

    ReadOnlyBooleanProperty hasSkew() {
        return hasSkew;
    }

    void select(Row row) {
        Optional.ofNullable(graph.getValue()).ifPresent(document -> document.reveal(Spot.of(row.label())));
    }

    private void show(RunSnapshot run) {
        List<ComponentProgress> components = run.event().components();
        Optional<ComponentProgress> busiest =
                components.stream().max(Comparator.comparingDouble(ComponentProgress::cpuSeconds));
        Map<String, Double> skews = run.skews();
        hasSkew.set(!skews.isEmpty());
        List<Row> fresh = components.stream()
                .map(progress -> new Row(
                        progress.name(),
                        declarationOf(progress.name()),
                        new SimpleObjectProperty<>(new Reading(
                                progress,
                                run.rates().getOrDefault(progress.name(), List.of()),
                                busiest.filter(progress::equals).isPresent(),
                                skews.get(progress.name())))))
                .toList();
        if (!labels(fresh).equals(labels(rows))) {
            rows.setAll(fresh);
        }
        for (int index = 0; index < rows.size(); index++) {
            rows.get(index).reading().set(fresh.get(index).reading().get());
        }
    }

    private static List<String> labels(List<Row> rows) {
        return rows.stream().map(Row::label).toList();
    }

    private Optional<Declaration> declarationOf(String label) {
        return Optional.ofNullable(graph.getValue())
                .flatMap(document -> document.findings().get().component(label))
                .map(CheckedComponent::shape)
                .map(Shape::declaration);
    }
}
