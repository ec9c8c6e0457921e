package headwater.components.sort;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.components.shared.KeyedRecords;
import headwater.components.shared.Rejector;
import headwater.dml.codec.RecordLayout;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.Key;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Script;
import headwater.runtime.sort.EntryStore;
import headwater.runtime.sort.MemorySort;
import headwater.runtime.sort.SortedReader;
import java.util.OptionalLong;

/** Puts records in key order. */
@AutoService(Component.class)
public class Sort implements RunnableComponent<Sort.Settings> {
    private static final Parameter KEY = Parameter.key(
                    "key", "in", "The fields to order by, such as {region; amount descending}.")
            .required();
    private static final Declaration DECLARATION = sorting(Declaration.program("sort", "Sort", Category.SORT))
            .summary("Puts records in the order of a key.")
            .help("Records with equal keys keep their order, and NULL comes first. Whatever does not fit in max-core is"
                    + " sorted in runs on disk, which are then merged.")
            .build();

    public record Settings(Key key, OptionalLong maxCore) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Key key = context.get(KEY).key();
        context.arrangement().sorts(key);
        return new Settings(key, context.get(Common.MAX_CORE).size());
    }

    @Override
    public long memoryWanted(Settings settings) {
        return settings.maxCore().orElse(ANY_MEMORY);
    }

    @Override
    public boolean isBlocking(Settings settings) {
        return true;
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        Script script = plan.script();
        script.then(unused -> {
            EntryStore store =
                    collect(settings.key(), new RowCodec(plan.layout("in").slots(), plan.narrow("out")), plan);
            script.then(context -> {
                long omitted = store.omittedBytes();
                send(store, plan);
                script.then(last -> plan.countOmitted("out", omitted));
            });
        });
    }

    /** Adds the steps that send the store's records to {@code out} in key order. */
    static void send(EntryStore store, Plan plan) {
        if (store.hasSpilled()) {
            SortedReader.send(plan.script(), plan.pool(), store, "out");
        } else {
            MemorySort.send(plan.script(), store, "out");
        }
    }

    /** Adds a sort's ports and parameters. */
    static Declaration.Builder sorting(Declaration.Builder builder) {
        return builder.ports(
                        Common.IN, Port.output("out", "The records, in order.").formatOf("in"))
                .parameters(KEY, Common.MAX_CORE)
                .showing(KEY);
    }

    /** Adds the step that stores the input under its key. */
    static EntryStore collect(Key key, RowCodec codec, Plan plan) {
        RecordLayout layout = plan.layout("in");
        KeyedFormat keyed = new KeyedFormat(layout.type(), key);
        EntryStore store = EntryStore.forSorting(codec, plan.budget(), plan.spillArea());
        plan.script().eachBatch("in", context -> {
            Rejector rejector = Rejector.failing(plan, context, "in");
            return new KeyedRecords(new KeyEncoder(layout, keyed), null, rejector).into(store.newWriter());
        });
        return store;
    }
}
