package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import headwater.components.Specimens.Specimen;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import java.util.ArrayList;
import java.util.List;

/** A specimen made from a declaration. Its model is what the component gives on one core, in one batch, with room. */
final class DerivedSpecimen {
    private static final int WHOLE_BATCH = 1 << 18;

    private DerivedSpecimen() {}

    static Specimen of(Declaration declaration) {
        Shape shape = Shape.of(declaration, (String) null);
        List<Object> parameters = new ArrayList<>();
        for (Shape.Slot<Parameter> slot : shape.parameters().values()) {
            if (slot.declared().isRequired() && slot.declared().condition() == null) {
                parameters.addAll(List.of(slot.name(), valueFor(slot.declared().kind(), shape)));
            }
        }
        return new Specimen(declaration.type(), parameters, rig -> wire(rig, shape), rig -> compare(rig, shape));
    }

    private static Object valueFor(Kind kind, Shape shape) {
        if (kind instanceof Kind.Key) {
            return "{k}";
        }
        if (kind instanceof Kind.Expression) {
            return "v > 50";
        }
        if (kind instanceof Kind.Transform transform) {
            return transform.skeleton().text(shape.count());
        }
        return kind instanceof Kind.WholeNumber range ? Math.min(Math.max(3, range.minimum()), range.maximum()) : "1";
    }

    private static void wire(Rig rig, Shape shape) {
        boolean hasResult = false;
        for (Shape.Slot<Port> slot : shape.ports().values()) {
            Port port = slot.declared();
            String endpoint = Rig.SUBJECT + "." + slot.name();
            if (port.isInput() && !port.isOptional()) {
                rig.feed(endpoint);
            } else if (port.side() == Port.Side.RIGHT && !hasResult) {
                rig.take(endpoint, port.fixedFormat() == null ? Rig.FORMAT : null);
                hasResult = true;
            } else if (!port.isOptional()) {
                rig.trial.add(slot.name(), "trash").flow(endpoint, slot.name() + ".in");
            }
        }
        assumeTrue(
                hasResult && rig.trial.check().resolved().isPresent(),
                () -> "no graph can be derived for " + shape.declaration().type() + "; add it to Specimens");
    }

    private static void compare(Rig rig, Shape shape) {
        List<List<String>> tried = results(rig);
        rig.trial.under(1, WHOLE_BATCH);
        if (shape.parameter("max-core").isPresent()) {
            rig.trial.set(Rig.SUBJECT, "max-core", "auto");
        }
        rig.trial.succeed();
        assertThat(tried).isEqualTo(results(rig));
    }

    /** Sorted, since the declaration does not say whether an order is promised. */
    private static List<List<String>> results(Rig rig) {
        List<List<String>> partitions = new ArrayList<>();
        for (int partition = 0; partition < rig.resultPartitions(); partition++) {
            partitions.add(rig.result(partition).stream().sorted().toList());
        }
        return partitions;
    }
}
