package headwater.project.testing;

import static java.util.Objects.requireNonNull;

import headwater.components.datasets.Dataset;
import headwater.components.lookup.Lookup;
import headwater.dml.bytes.RecordBuffer;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Declaration;
import headwater.graph.component.Shape;
import headwater.graph.resolved.ResolvedComponent;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs in the place of a component. It drops what it is sent, and gives the records that the test has for it. */
record StandIn(Declaration declaration) implements RunnableComponent<StandIn.Settings> {

    /**
     * What it stands in with.
     *
     * @param records by output port, for each partition
     * @param lookup the original's, if it is one
     */
    record Settings(
            Shape shape,
            Map<String, List<RecordBuffer>> records,
            @Nullable Lookup lookup) {}

    static ResolvedComponent<Settings> of(ResolvedComponent<?> original, Map<String, List<RecordBuffer>> records) {
        return new ResolvedComponent<>(
                        original.label(),
                        new StandIn(original.shape().declaration()),
                        new Settings(
                                original.shape(),
                                records,
                                Dataset.lookupIn(original.settings()).orElse(null)),
                        null,
                        original.shape(),
                        original.layout(),
                        original.formats(),
                        List.of())
                .placed(original.phase(), original.definer());
    }

    @Override
    public Settings check(CheckContext context) {
        throw new UnsupportedOperationException("it stands in no graph file");
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        settings.shape().ports().forEach((port, slot) -> {
            if (slot.declared().isInput() && plan.flows(port) > 0) {
                plan.script().inOrder(port, context -> batch -> {});
            }
        });
        settings.records().forEach((port, partitions) -> {
            if (plan.flows(port) > 0) {
                send(partitions.get(plan.partition()), port, plan);
            }
        });
    }

    @Override
    public boolean servesLookup(Settings settings) {
        return settings.lookup() != null;
    }

    @Override
    public long memoryWanted(Settings settings) {
        return servesLookup(settings) ? ANY_MEMORY : 0;
    }

    /** Files that DML loads with this lookup's settings are still read by the original's reader. */
    @Override
    public void serve(Settings settings, Plan plan, boolean mayLoadFirst) {
        Lookup original = requireNonNull(settings.lookup());
        List<RecordBuffer> partitions = requireNonNull(settings.records().get("read"));
        var unused = new Lookup(original.declared(), original.partitions(), (files, aside) -> {
                    int partition = original.partitions().indexOf(files);
                    if (partition < 0) {
                        original.reader().accept(files, aside);
                    } else {
                        send(partitions.get(partition), "read", aside);
                    }
                })
                .serve(plan, records -> {});
    }

    private static void send(RecordBuffer records, String port, Plan plan) {
        plan.script().tasks(1, context -> task -> {
            Output output = context.output(port);
            for (int record = 0; record < records.count; record++) {
                output.copy(records, record);
            }
        });
    }
}
