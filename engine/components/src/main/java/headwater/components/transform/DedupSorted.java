package headwater.components.transform;

import com.google.auto.service.AutoService;
import headwater.components.shared.Call;
import headwater.components.shared.Common;
import headwater.components.shared.KeyGroups;
import headwater.components.shared.Logic;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejector;
import headwater.components.shared.Rejects;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.Key;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import org.jspecify.annotations.Nullable;

/** Keeps one record of each group. */
@AutoService(Component.class)
public final class DedupSorted implements RunnableComponent<DedupSorted.Settings> {
    private static final Parameter KEY = Parameter.key("key", "in", "The fields that make records duplicates.")
            .required();
    private static final Parameter KEEP = Parameter.choice(
            "keep",
            "Which record of a group goes to out.",
            Parameter.option("first", "The first"),
            Parameter.option("last", "The last"),
            Parameter.option("unique-only", "Only a record with no duplicate"));
    private static final Parameter SELECT =
            Parameter.expression("select", "in", "Drops the records for which it is false, and rejects on NULL.");
    private static final Declaration DECLARATION = Declaration.program(
                    "dedup-sorted", "Dedup Sorted", Category.TRANSFORM)
            .summary("Keeps one record for each key of a sorted flow.")
            .help("The other records of each group go to dup. With the empty key, {}, all records are one group.")
            .ports(
                    Port.input("in", "Records sorted on the key."),
                    Port.output("out", "The records kept.").formatOf("in"),
                    Port.output("dup", "The duplicates.").formatOf("in").optional())
            .parameters(KEY, KEEP, SELECT, Common.CHECK_SORT)
            .with(Rejects.of("in"))
            .showing(KEY)
            .build();

    public enum Keep {
        FIRST,
        LAST,
        UNIQUE_ONLY
    }

    public record Settings(
            Key key, Keep keep, @Nullable CheckedProgram select, boolean checkSort, Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Key key = context.get(KEY).key();
        context.arrangement()
                .summarizes("in", key)
                .needsSorted("in", key, context.get(Common.CHECK_SORT).flag());
        return new Settings(
                key,
                context.get(KEEP).choice(Keep.class),
                context.get(SELECT).condition(),
                context.get(Common.CHECK_SORT).flag(),
                Rejects.threshold(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.tolerate(settings.threshold());
        Logic select = Logic.ifAny(settings.select(), plan);
        plan.script()
                .inOrder(
                        "in",
                        context -> new Deduplicator(settings, select == null ? null : select.call(), plan, context));
    }

    private static final class Deduplicator extends RecordProcessor {
        private final Keep keep;
        private final @Nullable Call select;
        private final KeyGroups groups;
        private final Output out;
        private final Output dup;
        /** The record that goes to out if its group ends now. */
        private final RecordBuffer held;

        Deduplicator(Settings settings, @Nullable Call select, Plan plan, Context context) {
            super(Rejector.of(plan, context));
            this.select = select;
            keep = settings.keep();
            RecordLayout layout = plan.layout("in");
            KeyEncoder encoder = new KeyEncoder(layout, new KeyedFormat(layout.type(), settings.key()));
            groups = new KeyGroups(encoder, settings.checkSort() ? settings.key() : null);
            out = context.output("out");
            dup = context.output("dup");
            held = new RecordBuffer(layout.slots(), 0);
        }

        @Override
        protected void process(RecordBuffer records, int record, long number) {
            if (select != null && !select.with(0, records, record).isTrue()) {
                return;
            }
            boolean first = groups.starts(records, record);
            release(first ? out : dup);
            if (keep == Keep.LAST || (keep == Keep.UNIQUE_ONLY && first)) {
                held.add(records, record);
            } else {
                (first ? out : dup).copy(records, record);
            }
        }

        @Override
        public void finish() {
            release(out);
        }

        private void release(Output port) {
            if (held.count > 0) {
                port.copy(held, 0);
                held.truncate(0);
            }
        }
    }
}
