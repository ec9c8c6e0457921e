package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Shape;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SkeletonsTest extends Seeded {
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") v; end";

    @Test
    void everyMainTransformPassesTheCheckAsItStarts() {
        List<String> checked = new ArrayList<>();
        for (Declaration component : Library.catalog().declarations()) {
            Shape shape = Shape.of(component, (String) null);
            if (shape.parameter("transform").isPresent()) {
                assertThat(wired(shape).check().resolved())
                        .as("%s: %s", component.type(), wired(shape).check().problems())
                        .isPresent();
                checked.add(component.type());
            }
        }
        assertThat(checked).contains("reformat", "fuse", "denormalize-sorted", "scan-with-rollup", "create-data");
    }

    private Trial wired(Shape shape) {
        Trial trial = new Trial(folder).add("Step", shape.declaration().type());
        shape.parameters().forEach((name, slot) -> {
            Kind kind = slot.declared().kind();
            if (slot.declared().name().equals("transform")) {
                trial.set("Step", name, ((Kind.Transform) kind).skeleton().text(shape.count()));
            } else if (kind instanceof Kind.Connection) {
                trial.write("shop.dbc", "dbms: sqlite\ndb_name: shop.db\n").set("Step", name, "shop.dbc");
            } else if (slot.declared().isRequired()) {
                trial.set("Step", name, kind instanceof Kind.Key ? "{k}" : "1");
            }
        });
        shape.ports().forEach((name, slot) -> {
            if (slot.declared().isInput()) {
                trial.reader(name, PAIR, "Step." + name);
            } else if (!slot.declared().isOptional()) {
                trial.output(name, "Step." + name, PAIR);
            }
        });
        return trial;
    }
}
