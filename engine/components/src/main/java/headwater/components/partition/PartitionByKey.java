package headwater.components.partition;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.KeyOf;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.type.Key;
import headwater.graph.component.Arrangement;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Sends records with equal keys to one output. */
@AutoService(Component.class)
public final class PartitionByKey implements RunnableComponent<Key> {
    private static final Parameter KEY = Parameter.key("key", "in", "The fields whose values choose the partition.")
            .required();

    private static final Declaration DECLARATION = Declaration.program(
                    "partition-by-key", "Partition by Key", Category.PARTITION)
            .summary("Sends all records with the same key to the same partition.")
            .help("""
                    The choice depends on the key's values and not on their types or sizes, so the two inputs of a \
                    join agree. It is the same in every run and release. Shares may be uneven, and {} sends \
                    everything to one output.""")
            .ports(Common.IN, Dealer.OUT.several())
            .parameters(KEY)
            .showing(KEY)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Key check(CheckContext context) {
        Key key = context.get(KEY).key();
        context.arrangement().partitionsBy(key, Arrangement.Method.HASH);
        return key;
    }

    @Override
    public void plan(Key key, Plan plan) {
        long outputs = plan.flows("out");
        plan.script().eachBatch("in", context -> {
            KeyOf keys = new KeyOf(KeyEncoder.byValue(plan.layout("in"), key));
            return new Dealer(context, Rejector.failing(plan, context, "in"), (records, record) -> {
                ByteSink bytes = keys.of(records, record);
                return (int) ((hash(bytes) * outputs) >>> Integer.SIZE);
            });
        });
    }

    /**
     * Multifiles outlive a release, so this must never change. It is not the hash of the tables downstream, which would
     * otherwise find all their keys in one corner.
     */
    private static long hash(ByteSink key) {
        long hash = key.size;
        for (int at = 0; at < key.size; at += Long.BYTES) {
            hash = (hash ^ (Words.get(key.data, at) & Words.mask(key.size - at))) * 0xFF51AFD7ED558CCDL;
            hash ^= hash >>> 29;
        }
        return (hash * 0xC4CEB9FE1A85EC53L) >>> Integer.SIZE;
    }
}
