package headwater.app.debug;

import headwater.app.check.PortFormat;
import headwater.app.document.GraphDocument;
import headwater.app.document.Newest;
import headwater.app.document.Services;
import headwater.dml.Dml;
import headwater.dml.host.Host;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.graph.model.Flow;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The watcher and the breakpoint of the selected flow. */
public final class FlowModel {
    /**
     * The flow as it is now.
     *
     * @param condition null unless it has a breakpoint
     */
    record Shown(
            GraphDocument document,
            Flow flow,
            boolean isWatched,
            @Nullable String condition,
            @Nullable PortFormat format) {}

    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObjectProperty<@Nullable Shown> shown = new SimpleObjectProperty<>();
    private final StringProperty complaint = new SimpleStringProperty("");
    private final Newest<String> checking;

    public FlowModel(ObservableValue<@Nullable GraphDocument> graph, Services services) {
        this.graph = graph;
        checking = new Newest<>(services, "Could not check the condition", complaint::set);
        shown.subscribe((before, now) -> checking.request(() -> now == null ? "" : objectionTo(now)));
        graph.subscribe(document -> refresh());
        graph.flatMap(GraphDocument::selection).subscribe((before, now) -> refresh());
        graph.flatMap(GraphDocument::findings).subscribe((before, now) -> refresh());
        graph.flatMap(document -> document.marks().all()).subscribe((before, now) -> refresh());
    }

    /** Null unless one flow is selected, and nothing else. */
    ReadOnlyObjectProperty<@Nullable Shown> shown() {
        return shown;
    }

    /** What is wrong with the condition; empty if nothing is. */
    ReadOnlyStringProperty complaint() {
        return complaint;
    }

    void setWatched(boolean isWatched) {
        Optional.ofNullable(shown.get()).ifPresent(now -> now.document().marks().setWatched(now.flow(), isWatched));
    }

    /** Null takes the breakpoint away. */
    void setBreakpoint(@Nullable String condition) {
        Optional.ofNullable(shown.get()).ifPresent(now -> now.document().marks().setBreakpoint(now.flow(), condition));
    }

    private void refresh() {
        shown.set(Optional.ofNullable(graph.getValue())
                .flatMap(document -> document.selection()
                        .get()
                        .onlyFlow()
                        .map(flow -> new Shown(
                                document,
                                flow,
                                document.marks().isWatched(flow),
                                document.marks().breakpoint(flow).orElse(null),
                                document.findings().get().format(flow.from()).orElse(null))))
                .orElse(null));
    }

    private static String objectionTo(Shown flow) {
        if (flow.condition() == null || flow.condition().isBlank() || flow.format() == null) {
            return "";
        }
        try {
            new Dml(Host.NONE)
                    .condition(Source.of(flow.condition()), flow.format().type());
            return "";
        } catch (InvalidDmlException invalid) {
            return invalid.diagnostics().get(0).message();
        }
    }
}
