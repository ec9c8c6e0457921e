package headwater.app.data;

import headwater.app.dialog.Explanations;
import headwater.app.document.GraphDocument;
import headwater.app.run.RunSnapshot;
import headwater.app.theme.Figures;
import headwater.project.viewing.Cell;
import headwater.project.viewing.Page;
import headwater.project.viewing.Sheet;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The records that one component of the run on the canvas rejected. They are read only while they are in sight. */
public final class RejectsModel {
    /** Each reading there is a connection. */
    private static final int SECONDS_ON_A_HOST = 5;

    private final ObservableValue<@Nullable GraphDocument> graph;
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private final ObservableList<String> components = FXCollections.observableArrayList();
    private final StringProperty component = new SimpleStringProperty("");
    private final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>(Sheet.EMPTY);
    private final StringProperty summary = new SimpleStringProperty("");
    private final ObservableValue<RunSnapshot> run;
    private List<Rejection> kept = List.of();
    private List<Rejection> shown = List.of();
    private long readings;

    /** Which run is shown and how far it has come, in steps no finer than those in which its rejects are kept. */
    private record Moment(GraphDocument document, long step, boolean isFinished, String recalled) {}

    /** @param graph the whole graph, which has the job */
    public RejectsModel(ObservableValue<@Nullable GraphDocument> graph) {
        this.graph = graph;
        run = graph.flatMap(document -> document.run().snapshot()).orElse(RunSnapshot.STARTING);
        graph.flatMap(document -> document.run()
                        .snapshot()
                        .map(now -> new Moment(
                                document,
                                (long) now.event().seconds()
                                        / (document.setup().runOn().get().isHost() ? SECONDS_ON_A_HOST : 1),
                                now.event().isFinish(),
                                document.run().recalled().get())))
                .subscribe((before, now) -> read());
        graph.flatMap(document -> document.run().running()).subscribe((before, now) -> read());
        inSight.subscribe((before, now) -> read());
        component.subscribe((before, now) -> show());
    }

    public BooleanProperty inSight() {
        return inSight;
    }

    /** Goes to a component, or to the first inside a subgraph that has rejects. */
    public void choose(String label) {
        listComponents();
        component.set(
                components.contains(label)
                        ? label
                        : components.stream()
                                .filter(inner -> inner.startsWith(label + "/"))
                                .findFirst()
                                .orElse(component.get()));
    }

    ObservableList<String> components() {
        return components;
    }

    ReadOnlyStringProperty component() {
        return component;
    }

    ReadOnlyObjectProperty<Sheet> sheet() {
        return sheet;
    }

    ReadOnlyStringProperty summary() {
        return summary;
    }

    private void listComponents() {
        List<String> rejecting = run.getValue().event().components().stream()
                .filter(progress -> progress.rejects() > 0)
                .map(ComponentProgress::name)
                .toList();
        if (!rejecting.equals(components)) {
            components.setAll(rejecting);
        }
    }

    private void read() {
        GraphDocument document = graph.getValue();
        long reading = ++readings;
        listComponents();
        if (document == null || !inSight.get() || components.isEmpty()) {
            kept = List.of();
            show();
            return;
        }
        var unused = document.job().rejects().whenComplete((found, failure) -> {
            if (reading == readings) {
                kept = failure == null ? found : List.of();
                component.set(components.contains(component.get()) ? component.get() : components.get(0));
                show();
                if (failure != null) {
                    summary.set(Explanations.of(failure));
                }
            }
        });
    }

    private void show() {
        List<Rejection> own = kept.stream()
                .filter(reject -> reject.component().equals(component.get()))
                .toList();
        ComponentProgress progress = run.getValue().components().get(component.get());
        long all = progress == null ? 0 : progress.rejects();
        summary.set((own.size() < all ? "The first " + Figures.count(own.size()) + " of " : "")
                + Figures.count(all, "reject"));
        if (!own.equals(shown)) {
            shown = own;
            sheet.set(own.isEmpty() ? Sheet.EMPTY : sheetOf(own));
        }
    }

    private static Sheet sheetOf(List<Rejection> rejects) {
        List<String> fields = rejects.stream()
                .flatMap(reject -> reject.fields().keySet().stream())
                .distinct()
                .limit(Page.COLUMNS)
                .toList();
        List<Sheet.Heading> headings = Stream.concat(Stream.of("Place", "Reason"), fields.stream())
                .map(name -> new Sheet.Heading(titleOf(name), false, 0))
                .toList();
        return Sheet.fitted(
                headings, rejects.stream().map(reject -> rowOf(reject, fields)).toList());
    }

    private static Sheet.Row rowOf(Rejection reject, List<String> fields) {
        List<Cell> cells = new ArrayList<>(List.of(
                Cell.plain(reject.place()),
                new Cell(Cell.shortened(reject.reason().replace('\n', ' ')), Cell.State.INVALID)));
        fields.forEach(
                name -> cells.add(Cell.plain(Cell.shortened(reject.fields().getOrDefault(name, "")))));
        return new Sheet.Row(
                cells,
                () -> Stream.concat(
                                Stream.of(reject.place() + ": " + reject.reason(), ""),
                                reject.fields().entrySet().stream()
                                        .map(field -> titleOf(field.getKey()) + ": " + field.getValue()))
                        .toList());
    }

    /** A malformed line has no fields, only its text. */
    private static String titleOf(String field) {
        return field.isEmpty() ? "Text" : field;
    }
}
