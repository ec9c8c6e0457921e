package headwater.components.sort;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.dml.type.Key;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.SortedReader;
import java.util.List;
import java.util.OptionalLong;

/** Finds the keys that cut its input into ranges of equal size. */
@AutoService(Component.class)
public final class FindSplitters implements RunnableComponent<FindSplitters.Settings> {
    private static final Parameter KEY =
            Parameter.key("key", "in", "The fields to order by.").required();
    private static final Parameter NUM_PARTITIONS = Parameter.integer(
                    "num-partitions", 1, Integer.MAX_VALUE, "How many ranges there are to be.")
            .required();

    private static final Declaration DECLARATION = Declaration.program(
                    "find-splitters", "Find Splitters", Category.SORT)
            .summary("Finds the keys that cut records into ranges of about equal size.")
            .help(
                    "It sorts its input and sends one record fewer than num-partitions, for the split port of a Partition by Range with the same key.")
            .serial()
            .ports(
                    Common.IN,
                    Port.output("out", "The last record of each range but the last.")
                            .formatOf("in"))
            .parameters(KEY, NUM_PARTITIONS, Common.MAX_CORE)
            .showing(KEY)
            .build();

    public record Settings(Key key, long ranges, OptionalLong maxCore) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Key key = context.get(KEY).key();
        context.arrangement().sorts(key);
        return new Settings(
                key,
                context.get(NUM_PARTITIONS).integer(),
                context.get(Common.MAX_CORE).size());
    }

    @Override
    public long memoryWanted(Settings settings) {
        return settings.maxCore().orElse(ANY_MEMORY);
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        EntryStore store =
                Sort.collect(settings.key(), RowCodec.whole(plan.layout("in").slots()), plan);
        plan.script().then(unused -> {
            long total = store.count();
            SortedReader.feed(
                    plan.script(),
                    plan.pool(),
                    List.of(store),
                    context -> Merger.of(new Picker(total, settings.ranges(), context.output("out"))));
        });
    }

    private static final class Picker implements Processor {
        private final long total;
        private final long ranges;
        private final Output out;
        private long passed;
        private long next = 1;

        Picker(long total, long ranges, Output out) {
            this.total = total;
            this.ranges = ranges;
            this.out = out;
        }

        @Override
        public void process(Batch batch) {
            for (; next < ranges && position(next) <= passed + batch.count(); next++) {
                out.copy(batch.records(), batch.record((int) (position(next) - passed - 1)));
            }
            passed += batch.count();
        }

        /** From 1: splitter × total / ranges, rounded up, without overflow. */
        private long position(long splitter) {
            return splitter * (total / ranges) + (splitter * (total % ranges) + ranges - 1) / ranges;
        }
    }
}
