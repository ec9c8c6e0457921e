package headwater.project.importing.translation;

import headwater.graph.component.Shape;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Report;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Works out the phase that each box of one drawing must name. Ours count from that of the subgraph around them. */
final class Phases {

    private final Ports ports;
    private final Report report;
    private final Map<Part, Integer> phases = new HashMap<>();

    /** @param base the phase of the drawing's own box */
    Phases(Drawing drawing, int base, Ports ports, Report report) {
        this.ports = ports;
        this.report = report;
        for (Part part : drawing.parts()) {
            if (!ports.isDataset(part)) {
                phases.put(part, Math.max(base, firstPhase(part)));
            }
        }
        for (Drawing.Link link : drawing.links) {
            Part target = link.to().part();
            Part source = link.from().innermost().part();
            if (target.inner != null && !ports.isDataset(source)) {
                phases.merge(target, source.phase, Math::max);
            }
        }
        for (Drawing.Link link : drawing.links) {
            if (isReader(link.from().part())) {
                Part target = link.to().part();
                phases.merge(link.from().part(), Math.max(base, phases.getOrDefault(target, target.phase)), Math::min);
            }
        }
        drawing.links.forEach(this::compareReader);
        for (Part part : drawing.parts()) {
            if (part.inner == null && !ports.isDataset(part) && part.phase < base) {
                report.different(
                        part.path(),
                        "it ran in phase " + part.phase + ", and now runs in phase " + base
                                + ", as a subgraph starts only once all its inputs can");
            }
        }
    }

    /** Empty for a box that follows those upstream, as a file that is written does. */
    Optional<Integer> of(Part part) {
        return Optional.ofNullable(phases.get(part));
    }

    private void compareReader(Drawing.Link link) {
        Part reader = link.from().part();
        Part user = link.to().innermost().part();
        if (isReader(reader) && link.to().part().inner != null && user.phase > phases.getOrDefault(reader, 0)) {
            report.different(
                    reader.path(), "it is read when the subgraph that it feeds starts, and not in phase " + user.phase);
        }
    }

    /** The phase that a dataset has there means nothing: it is read when it is needed. */
    private boolean isReader(Part part) {
        Shape shape = ports.shapeOf(part);
        return shape != null && ports.isDataset(part) && shape.port("write").isEmpty();
    }

    private int firstPhase(Part part) {
        return part.inner == null
                ? part.phase
                : part.inner.parts().stream()
                        .filter(inside -> !ports.isDataset(inside))
                        .mapToInt(this::firstPhase)
                        .min()
                        .orElse(part.phase);
    }
}
