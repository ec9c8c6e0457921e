package headwater.components.sort;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.graph.component.Category;
import headwater.graph.component.Component;
import headwater.graph.component.Composite;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands for a Partition by Key that feeds a Sort on the same key. */
@AutoService(Component.class)
public final class PartitionByKeyAndSort implements Composite {
    private static final Parameter KEY =
            Parameter.key("key", "in", "The fields to partition and order by.").required();
    private static final Parameter INPUT_LAYOUT =
            Parameter.layout("input-layout", "Where the partitioning runs; by default, in the layout upstream.");
    private static final Parameter OUTPUT_LAYOUT =
            Parameter.layout("output-layout", "Where the sorting runs: another name for the component's layout.");

    private static final Declaration DECLARATION = Declaration.program(
                    "partition-by-key-and-sort", "Partition by Key and Sort", Category.SORT)
            .summary("Sends records with equal keys to one partition, and sorts each partition.")
            .help("""
                    It is what a parallel Rollup, Scan, Join or Dedup Sorted needs before it. Its layout is that of \
                    the sort; without one it takes the layout downstream. A run shows it as two components, \
                    LABEL/Partition and LABEL/Sort.""")
            .ports(
                    Common.IN,
                    Port.output("out", "The records, partitioned and in order.").formatOf("in"))
            .parameters(KEY, Common.MAX_CORE, INPUT_LAYOUT, OUTPUT_LAYOUT)
            .showing(KEY)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public @Nullable String objection(GraphComponent box) {
        Value output = box.parameters().get(OUTPUT_LAYOUT.name());
        Value own = box.layout();
        return output == null || own == null || output.text().equals(own.text())
                ? null
                : "its layout and its output-layout are the same thing; set only one";
    }

    @Override
    public Graph expand(GraphComponent box) {
        Map<String, Value> given = box.parameters();
        GraphComponent partition = GraphComponent.of("partition-by-key")
                .withParameter(KEY.name(), given.get(KEY.name()))
                .withLayout(given.get(INPUT_LAYOUT.name()));
        GraphComponent sort = GraphComponent.of("sort")
                .withParameter(KEY.name(), given.get(KEY.name()))
                .withParameter(Common.MAX_CORE.name(), given.get(Common.MAX_CORE.name()))
                .withLayout(box.layout() == null ? given.get(OUTPUT_LAYOUT.name()) : box.layout());
        return Graph.EMPTY
                .add("Partition", partition)
                .add("Sort", sort)
                .connect(Flow.of("Partition", "out", "Sort", "in"))
                .withPorts(Map.of("in", new Endpoint("Partition", "in"), "out", new Endpoint("Sort", "out")));
    }
}
