package headwater.project.importing.translation;

import headwater.graph.component.Catalog;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.project.importing.foreign.Drawing.End;
import headwater.project.importing.foreign.Given;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Wording;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shapes of a foreign graph's parts, and our names for their ports. */
final class Ports {

    private static final Map<String, String> OTHER_NAMES =
            Map.of("in", "write", "out", "read", "write", "in", "read", "out", "dups", "dup", "splitters", "split");

    private final Catalog catalog;
    private final Map<Part, Shape> shapes = new HashMap<>();

    Ports(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Null for a subgraph or a placeholder. */
    @Nullable
    Shape shapeOf(Part part) {
        Component<?> kind = part.type == null || part.inner != null
                ? null
                : catalog.find(part.type).orElse(null);
        return kind == null
                ? null
                : shapes.computeIfAbsent(part, unused -> Shape.of(kind.declaration(), count(part, kind.declaration())));
    }

    boolean isDataset(Part part) {
        Shape shape = shapeOf(part);
        return shape != null && shape.declaration().isDataset();
    }

    /** One that we do not have keeps its name, and the checker then says so. */
    End ours(End end) {
        Shape shape = shapeOf(end.part());
        if (shape == null) {
            return end;
        }
        String stem = end.port().substring(0, Wording.numberStart(end.port()));
        return Stream.of(end.port(), stem, OTHER_NAMES.getOrDefault(stem, stem))
                .flatMap(name -> shape.port(name).stream())
                .findFirst()
                .map(slot -> new End(end.part(), slot.name()))
                .orElse(end);
    }

    /** As it is stated, unless the numbered ports that there are need more. */
    private static @Nullable String count(Part part, Declaration declaration) {
        Given stated = part.parameters.get(Declaration.COUNT);
        int count = Shape.of(declaration, stated == null ? null : stated.text()).count();
        for (Port port : declaration.ports()) {
            while (port.isNumbered() && (port.isInput() ? part.inputs : part.outputs).contains(port.name() + count)) {
                count++;
            }
        }
        return Integer.toString(count);
    }
}
