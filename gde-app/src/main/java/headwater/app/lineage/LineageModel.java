package headwater.app.lineage;

import static java.util.Objects.requireNonNull;

import headwater.app.check.Findings;
import headwater.app.check.Spot;
import headwater.app.diagram.Diagram;
import headwater.app.diagram.Highlight;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.app.document.Highlighter;
import headwater.app.document.Newest;
import headwater.app.document.Services;
import headwater.app.organizer.Matching;
import headwater.dml.type.Type;
import headwater.graph.check.Checker;
import headwater.graph.component.Catalog;
import headwater.graph.component.Port;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.sandbox.Sandbox;
import headwater.project.lineage.Leaves;
import headwater.project.lineage.Lineage;
import headwater.project.lineage.Trace;
import headwater.project.search.Inventory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The fields of the selection, and the path of the chosen one. Nothing is traced while it is out of sight. */
public final class LineageModel {
    private final Services services;
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final Function<Sandbox, Inventory> inventories;
    private final BiFunction<Path, String, CompletableFuture<?>> visitor;
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private final BooleanProperty downstream = new SimpleBooleanProperty();
    private final StringProperty filter = new SimpleStringProperty("");
    private final ObservableList<Start> fields = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable Start> chosen = new SimpleObjectProperty<>();
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final StringProperty whenEmpty = new SimpleStringProperty("");
    private final Highlighter highlighter = new Highlighter();
    private final Newest<Runnable> tracing;

    /** That of the graph last traced, which need only redo what an edit has touched. */
    private final Map<List<?>, Checker> checkers = new HashMap<>();

    /** @param place a box or a port, as the whole graph calls it */
    record Start(String place, String field) {}

    /** @param end null for a remark */
    record Row(String text, String note, Trace.@Nullable End end) {}

    /** @param visitor opens a graph at one of its components */
    public LineageModel(
            Services services,
            ObservableValue<@Nullable GraphDocument> graph,
            Function<Sandbox, Inventory> inventories,
            BiFunction<Path, String, CompletableFuture<?>> visitor) {
        this.services = services;
        this.graph = graph;
        this.inventories = inventories;
        this.visitor = visitor;
        tracing = new Newest<>(services, "Could not follow the field", Runnable::run);
        graph.map(GraphDocument::root).subscribe((before, now) -> chosen.set(null));
        for (ObservableValue<?> cause : List.of(inSight, graph.flatMap(GraphDocument::findings))) {
            cause.subscribe((before, now) -> {
                listFields();
                trace();
            });
        }
        for (ObservableValue<?> cause : List.of(filter, graph.flatMap(GraphDocument::selection))) {
            cause.subscribe((before, now) -> listFields());
        }
        for (ObservableValue<?> cause : List.of(chosen, downstream)) {
            cause.subscribe((before, now) -> {
                rows.clear();
                trace();
            });
        }
    }

    public BooleanProperty inSight() {
        return inSight;
    }

    BooleanProperty downstream() {
        return downstream;
    }

    StringProperty filter() {
        return filter;
    }

    ObservableList<Start> fields() {
        return fields;
    }

    ObjectProperty<@Nullable Start> chosen() {
        return chosen;
    }

    ObservableList<Row> rows() {
        return rows;
    }

    ReadOnlyStringProperty whenEmpty() {
        return whenEmpty;
    }

    /** Selects the box that a row is about, if it is in the graph in front. */
    void pointAt(Trace.End end) {
        GraphDocument document = graph.getValue();
        if (document != null && document.file().path().equals(end.graph())) {
            Highlighter.boxOf(
                            end.component(),
                            document.graph(),
                            document.checking().prefix())
                    .ifPresent(box -> document.reveal(Spot.of(box)));
        }
    }

    /** Goes on from a row's field, in its own graph. */
    void visit(Trace.End end) {
        services.dialogs()
                .tellIfFails(
                        "Could not open " + end.graph().getFileName(),
                        visitor.apply(end.graph(), end.component())
                                .thenRun(() -> chosen.set(new Start(end.component(), end.field()))));
    }

    private void listFields() {
        GraphDocument document = graph.getValue();
        List<Start> found = document == null || !inSight.get()
                ? List.of()
                : fieldsOf(document)
                        .filter(start -> Matching.rank(filter.get(), start.field(), "") >= 0)
                        .toList();
        if (!found.equals(fields)) {
            fields.setAll(found);
        }
    }

    private static Stream<Start> fieldsOf(GraphDocument document) {
        Selection selection = document.selection().get();
        Findings findings = document.findings().get();
        Stream<Start> ofFlow = selection.onlyFlow().map(Flow::from).stream()
                .flatMap(end -> findings.format(end).stream()
                        .flatMap(format -> starts(document.inJob(end).toString(), format.type())));
        Stream<Start> ofBox = selection.onlyComponent().flatMap(findings::component).stream()
                .flatMap(box -> box.ports().stream()
                        .filter(port -> port.format() != null
                                && (port.declared().side() != Port.Side.BOTTOM
                                        || port.declared().flows() == Port.Flows.NONE))
                        .sorted(Comparator.comparing(port -> port.declared().isInput()))
                        .flatMap(port -> starts(document.inJob(box.label()), requireNonNull(port.format()))));
        return Stream.concat(ofFlow, ofBox).distinct();
    }

    private static Stream<Start> starts(String place, Type format) {
        return Leaves.of(format).stream().map(field -> new Start(place, field));
    }

    private void trace() {
        GraphDocument document = graph.getValue();
        Start start = chosen.get();
        whenEmpty.set(start == null ? "Click a field to light its path" : "Following " + start.field() + "…");
        if (document == null || start == null || !inSight.get()) {
            tracing.cancel();
            highlighter.clear();
            rows.clear();
            return;
        }
        Graph whole = document.root().graph();
        Path file = document.file().path();
        Inventory inventory = inventories.apply(document.file().sandbox());
        Catalog catalog = services.catalogs().of(inventory.sandbox());
        Arguments arguments = document.setup().arguments();
        boolean isDownstream = downstream.get();
        Checker checker =
                checkers.computeIfAbsent(List.of(file, catalog), same -> new Checker(catalog, inventory.sandbox()));
        checkers.values().retainAll(List.of(checker));
        tracing.requestApart(() -> {
            var unused = checker.check(whole, arguments);
            try {
                Trace trace = new Lineage(inventory, catalog, arguments, file, checker.circuit(), isDownstream)
                        .from(start.place(), start.field());
                return () -> show(
                        trace,
                        document,
                        inventory,
                        isDownstream ? "It reaches no dataset" : "It comes from no dataset");
            } catch (Lineage.NoSuchField gone) {
                return () -> {
                    highlighter.clear();
                    rows.clear();
                    whenEmpty.set(gone.getMessage());
                };
            }
        });
    }

    private void show(Trace trace, GraphDocument document, Inventory inventory, String ifNone) {
        String prefix = document.checking().prefix();
        Map<String, Highlight.Mark> boxes = new HashMap<>();
        Map<Flow, Highlight.Mark> flows = new HashMap<>();
        trace.components()
                .forEach(label -> Highlighter.boxOf(label, document.graph(), prefix)
                        .ifPresent(box -> boxes.put(box, new Highlight.Mark(Highlight.Tone.PATH, ""))));
        trace.flows()
                .forEach((flow, names) -> Highlighter.local(flow, prefix)
                        .ifPresent(own -> flows.put(
                                own,
                                new Highlight.Mark(
                                        Highlight.Tone.PATH,
                                        names.size() == 1 ? names.iterator().next() : names.size() + " fields"))));
        List<Row> found = new ArrayList<>();
        for (Trace.End end : trace.ends()) {
            boolean isHere = end.graph().equals(document.file().path());
            found.add(new Row(
                    end.name(),
                    (isHere ? "" : "in " + inventory.nameOf(end.graph()) + "  ")
                            + (end.unknown() == null ? "" : "unknown: " + end.unknown()),
                    end));
            if (isHere && end.unknown() != null) {
                Highlighter.boxOf(end.component(), document.graph(), prefix)
                        .ifPresent(box -> boxes.put(box, new Highlight.Mark(Highlight.Tone.UNKNOWN, "unknown")));
            }
        }
        trace.remarks().forEach(remark -> found.add(new Row("", remark, null)));
        whenEmpty.set(ifNone);
        if (!found.equals(rows)) {
            rows.setAll(found);
        }
        highlighter.show(document, new Highlight(boxes, flows, Diagram.EMPTY));
    }
}
