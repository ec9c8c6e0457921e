package headwater.app.canvas;

import headwater.app.check.Finding;
import headwater.app.check.PortFormat;
import headwater.app.diagram.Box;
import headwater.app.diagram.Face;
import headwater.app.diagram.Hit;
import headwater.app.diagram.Pin;
import headwater.app.diagram.Wire;
import headwater.app.document.GraphDocument;
import headwater.runtime.tracking.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A card of explanation beside the pointer.
 *
 * @param code lines to set in the code font, such as a record's fields
 * @param isRefusal whether it says why something cannot be done
 */
record Hint(String title, List<String> lines, List<String> code, boolean isRefusal) {
    private static final int FIELDS_SHOWN = 20;

    static Hint refusal(String reason) {
        return new Hint("", List.of(reason), List.of(), true);
    }

    /** What there is to say of a part of a graph. */
    static Optional<Hint> about(Hit hit, GraphDocument document) {
        if (hit instanceof Hit.OnPin on) {
            Pin pin = on.pin();
            List<String> lines = new ArrayList<>(List.of(pin.port().help()));
            pin.findings().forEach(finding -> lines.add("• " + finding.describe()));
            return Optional.of(new Hint(pin.endpoint().port(), lines, List.of(), false));
        }
        if (hit instanceof Hit.OfBox part) {
            return Optional.of(about(part.box(), document.run().failure().get()));
        }
        if (hit instanceof Hit.OnWire on) {
            Wire wire = on.wire();
            Optional<PortFormat> format =
                    document.findings().get().format(wire.from().endpoint());
            return Optional.of(new Hint(
                    wire.flow().from() + " → " + wire.flow().to(),
                    format.isPresent() ? List.of() : List.of("It has no record format yet."),
                    format.map(Hint::fields).orElse(List.of()),
                    false));
        }
        return Optional.empty();
    }

    private static Hint about(Box box, @Nullable Failure failure) {
        Face face = box.face();
        String kind = face.declaration().title();
        List<String> lines = new ArrayList<>(complaints(face.findings()));
        if (failure != null && box.label().equals(failure.component())) {
            lines.add(failure.message());
        }
        if (lines.isEmpty()) {
            lines.add(
                    face.detail().isEmpty() || face.detail().equals(kind)
                            ? face.declaration().summary()
                            : kind + ": " + face.detail());
        }
        return new Hint(box.label(), lines, List.of(), false);
    }

    private static List<String> complaints(List<Finding> findings) {
        return findings.stream()
                .map(finding -> "• " + finding.describeInComponent())
                .toList();
    }

    private static List<String> fields(PortFormat format) {
        Map<String, String> types = format.types();
        int width = types.keySet().stream()
                .limit(FIELDS_SHOWN)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        List<String> lines = new ArrayList<>(types.entrySet().stream()
                .limit(FIELDS_SHOWN)
                .map(field ->
                        field.getKey() + " ".repeat(width + 2 - field.getKey().length()) + field.getValue())
                .toList());
        if (types.size() > FIELDS_SHOWN) {
            lines.add("and " + (types.size() - FIELDS_SHOWN) + " more");
        }
        return types.isEmpty() ? List.of(format.dml()) : lines;
    }
}
