package headwater.app.debug;

import headwater.app.check.Findings;
import headwater.app.check.Spot;
import headwater.app.document.GraphDocument;
import headwater.app.document.InputSamples;
import headwater.app.document.Navigator;
import headwater.app.theme.Figures;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.RuleValue;
import headwater.dml.type.Type;
import headwater.graph.check.CheckedPort;
import headwater.graph.model.Endpoint;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The record at which the current job is paused. It stays while the job runs on to the next, so that a step does not flicker. */
public final class PauseModel {
    /**
     * A field of the record, or a rule.
     *
     * @param spot where a rule is written
     */
    record Line(String name, String text, RuleValue.Outcome outcome, Spot spot) {}

    private final ObservableValue<@Nullable GraphDocument> graph;
    private final Navigator navigator;
    private final ObjectProperty<Detail.@Nullable Pause> last = new SimpleObjectProperty<>();
    private final ObservableValue<Boolean> isHeld;

    /** @param graph the whole graph, which has the job */
    public PauseModel(ObservableValue<@Nullable GraphDocument> graph, Navigator navigator) {
        this.graph = graph;
        this.navigator = navigator;
        ObservableValue<Detail.@Nullable Pause> pause =
                graph.flatMap(document -> document.run().pause());
        isHeld = pause.map(held -> true).orElse(false);
        pause.subscribe(now -> Optional.ofNullable(now).ifPresent(this::arrive));
        graph.subscribe((before, now) -> last.set(pause.getValue()));
        graph.flatMap(document -> document.run().running()).subscribe((before, now) -> last.set(pause.getValue()));
    }

    /** Null unless the job that is running has paused. */
    public ReadOnlyObjectProperty<Detail.@Nullable Pause> last() {
        return last;
    }

    ObservableValue<Boolean> isHeld() {
        return isHeld;
    }

    /** Brings the flow into sight, and makes the record the first that its component's live results are tried on. */
    private void arrive(Detail.Pause pause) {
        last.set(pause);
        GraphDocument document = Objects.requireNonNull(graph.getValue());
        Findings findings = document.findings().get();
        Endpoint to = Endpoint.parse(pause.to()).orElseThrow();
        document.attention().send(Spot.of(findings.owner(to.component())));
        CheckedPort port = findings.component(to.component())
                .flatMap(component -> component.port(to.port()))
                .orElse(null);
        Type format = port == null ? null : port.format();
        if (port != null && format != null) {
            // It fails if the format has been edited since the run began, and then the record no longer fits.
            var unused = document.services()
                    .background()
                    .compute(() -> KeptRecords.read(pause.record(), RecordLayout.of(format)))
                    .thenAccept(record -> document.checking()
                            .samples()
                            .pin(
                                    new Endpoint(to.component(), port.name()),
                                    new InputSamples.Pinned(format, record, "paused")));
        }
    }

    String title(Detail.Pause pause) {
        FlowCount count = Optional.ofNullable(graph.getValue())
                .map(document -> document.run().snapshot().get())
                .map(run -> run.flowsByEnds().get(List.of(pause.from(), pause.to())))
                .orElse(null);
        return "Record " + Figures.count(pause.number())
                + (count != null && count.partitions().size() > 1 ? " of partition " + pause.partition() : "")
                + " on " + pause.from() + " → " + pause.to();
    }

    static List<Line> fields(Detail.Pause pause) {
        return pause.fields().entrySet().stream()
                .map(field -> new Line(field.getKey(), field.getValue(), RuleValue.Outcome.VALUE, Spot.NOWHERE))
                .toList();
    }

    static List<Line> rules(Detail.Pause pause) {
        return pause.rules().stream()
                .map(rule -> new Line(
                        rule.target().isEmpty() ? rule.parameter() : rule.target(),
                        rule.text(),
                        rule.outcome(),
                        Spot.of(new Failure(taker(pause), "", rule.source()))))
                .toList();
    }

    /** The component that is about to take the record. */
    static String taker(Detail.Pause pause) {
        return Endpoint.parse(pause.to()).orElseThrow().component();
    }

    void goTo(Line rule) {
        Optional.ofNullable(graph.getValue()).ifPresent(document -> navigator.goTo(document, rule.spot()));
    }
}
