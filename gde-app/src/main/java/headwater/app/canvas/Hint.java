package headwater.app.canvas;

import headwater.app.check.Finding;
import headwater.app.check.PortFormat;
import headwater.app.diagram.Box;
import headwater.app.diagram.Face;
import headwater.app.diagram.Hit;
import headwater.app.diagram.Pin;
import headwater.app.diagram.Wire;
import headwater.app.document.GraphDocument;
import headwater.app.run.RunSnapshot;
import headwater.app.theme.Figures;
import headwater.graph.model.Flow;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A card of explanation beside the pointer.
 *
 * @param code lines to set in the code font, such as a record's fields
 * @param isRefusal whether it says why something cannot be done
 */
record Hint(String title, List<String> lines, List<String> code, boolean isRefusal) {
    private static final int FIELDS_SHOWN = 20;
    private static final int PARTITIONS_SHOWN = 32;

    static Hint saying(String line) {
        return new Hint("", List.of(line), List.of(), false);
    }

    static Hint refusal(String reason) {
        return new Hint("", List.of(reason), List.of(), true);
    }

    /** What there is to say of a part of a graph. */
    static Optional<Hint> about(Hit hit, GraphDocument document) {
        if (hit instanceof Hit.OnPin on) {
            Pin pin = on.pin();
            List<String> lines = new ArrayList<>(List.of(pin.port().help()));
            document.graph().ports().forEach((name, end) -> {
                if (end.equals(pin.endpoint())) {
                    lines.add("It is the subgraph's port " + name + ".");
                }
            });
            pin.findings().forEach(finding -> lines.add("• " + finding.describe()));
            return Optional.of(new Hint(pin.endpoint().port(), lines, List.of(), false));
        }
        if (hit instanceof Hit.OfBox part) {
            return Optional.of(about(part.box(), document));
        }
        if (hit instanceof Hit.OnWire on) {
            Wire wire = on.wire();
            Optional<PortFormat> format =
                    document.findings().get().format(wire.from().endpoint());
            List<String> lines = new ArrayList<>(partitioning(wire.flow(), document));
            if (document.diagram().get().outOfOrder().contains(wire.flow())) {
                lines.add("It counts after a flow that is drawn below it. Drag it onto that flow, or press Ctrl+Up.");
            }
            if (document.marks().isWatched(wire.flow())) {
                lines.add("It has a watcher. F3 shows its records.");
            }
            document.marks()
                    .breakpoint(wire.flow())
                    .ifPresent(condition -> lines.add(
                            condition.isBlank() ? "It pauses at every record." : "It pauses when " + condition));
            if (format.isEmpty()) {
                lines.add("It has no record format yet.");
            }
            return Optional.of(new Hint(
                    wire.flow().from() + " → " + wire.flow().to(),
                    lines,
                    format.map(known -> known.listing(FIELDS_SHOWN)).orElse(List.of()),
                    false));
        }
        return Optional.empty();
    }

    /** A flow's records, and for a parallel one its kind and the records of each partition. */
    private static List<String> partitioning(Flow flow, GraphDocument document) {
        List<String> lines = new ArrayList<>();
        document.findings()
                .get()
                .kind(flow)
                .map(kind -> switch (kind) {
                    case STRAIGHT -> null;
                    case FAN_OUT -> "Fan-out";
                    case FAN_IN -> "Fan-in";
                    case ALL_TO_ALL -> "All-to-all";
                })
                .ifPresent(lines::add);
        RunSnapshot run = document.job().currentRun();
        FlowCount count = run == null ? null : run.count(flow);
        if (count != null) {
            lines.add(Figures.count(count.records(), "record"));
        }
        if (count != null && count.partitions().size() > 1) {
            List<Long> each = count.partitions();
            lines.add("Records in " + each.size() + " partitions: "
                    + (each.size() > PARTITIONS_SHOWN
                            ? "from " + Figures.count(Collections.min(each)) + " to "
                                    + Figures.count(Collections.max(each))
                            : each.stream().map(Figures::count).collect(Collectors.joining(" · "))));
        }
        return lines;
    }

    private static Hint about(Box box, GraphDocument document) {
        Failure failure = document.run().failure().get();
        Face face = box.face();
        String kind = face.declaration().title();
        List<String> notes = new ArrayList<>();
        List<String> lines = new ArrayList<>(complaints(face.findings()));
        if (failure != null && box.label().equals(document.job().failedBox())) {
            lines.add(failure.message());
        }
        if (face.phase() != null && lines.isEmpty()) {
            notes.add("It runs in phase " + face.phase().number()
                    + (face.phase().endsInCheckpoint() ? ", which ends in a checkpoint." : "."));
        }
        if (face.isLeftOut()) {
            lines.add("A condition leaves it out of the run.");
        }
        if (lines.isEmpty()) {
            lines.add(
                    face.detail().isEmpty() || face.detail().equals(kind)
                            ? face.declaration().summary()
                            : kind + ": " + face.detail());
        }
        Optional.ofNullable(document.graph().components().get(box.label()))
                .map(component -> component.metadata().summary())
                .filter(said -> !said.isEmpty())
                .ifPresent(notes::add);
        lines.addAll(notes);
        return new Hint(box.label(), lines, List.of(), false);
    }

    private static List<String> complaints(List<Finding> findings) {
        return findings.stream()
                .map(finding -> "• " + finding.describeInComponent())
                .toList();
    }
}
