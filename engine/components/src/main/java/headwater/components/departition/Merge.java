package headwater.components.departition;

import com.google.auto.service.AutoService;
import headwater.components.shared.KeyGroups;
import headwater.components.shared.Rejector;
import headwater.components.shared.SortedCursor;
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
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Combines sorted flows into one sorted flow. */
@AutoService(Component.class)
public final class Merge implements RunnableComponent<Key> {
    private static final Parameter KEY = Parameter.key("key", "in", "The fields that every flow is sorted on.")
            .required();

    private static final Declaration DECLARATION = Declaration.program("merge", "Merge", Category.DEPARTITION)
            .summary("Combines flows that are sorted on a key, and keeps them sorted.")
            .help(
                    "Of records with equal keys, those of the earlier flow or partition come first. A flow that is out of order fails the job.")
            .ports(
                    Port.input("in", "The flows, each sorted on the key.").several(),
                    Port.output("out", "The records of all the flows, in order.")
                            .formatOf("in"))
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
        if (key.fields().isEmpty()) {
            throw context.get(KEY).invalid("a merge needs a key with a field in it; Concatenate needs none");
        }
        context.arrangement().merges("in", key);
        return key;
    }

    @Override
    public void plan(Key key, Plan plan) {
        RecordLayout layout = plan.layout("in");
        plan.script().merge(Input.eachFlow("in", plan.flows("in")), context -> {
            SortedCursor[] flows = new SortedCursor[plan.flows("in")];
            for (int flow = 0; flow < flows.length; flow++) {
                KeyGroups keys = new KeyGroups(new KeyEncoder(layout, new KeyedFormat(layout.type(), key)), key)
                        .advising("Sort flow " + flow + " of the input first, counting flows and partitions from 0.");
                flows[flow] = new SortedCursor(keys, null, Rejector.failing(plan, context, "in"));
            }
            return new Smallest(flows, context.output("out"));
        });
    }

    /** Keeps the flows in a heap by their next records. */
    private static final class Smallest implements Merger {
        private final SortedCursor[] flows;
        private final Output out;
        private final int[] heap;
        private int size;
        private int started;

        Smallest(SortedCursor[] flows, Output out) {
            this.flows = flows;
            this.out = out;
            heap = new int[flows.length];
        }

        @Override
        public int wanted() {
            if (started < flows.length) {
                return started;
            }
            return size == 0 ? FINISHED : heap[0];
        }

        @Override
        public void accept(int flow, Batch batch) {
            flows[flow].accept(batch);
            flows[flow].load();
            if (started < flows.length) {
                heap[size++] = flow;
            }
            proceed();
        }

        @Override
        public void end(int flow) {
            if (started == flows.length) {
                heap[0] = heap[--size];
            }
            proceed();
        }

        /** Sends records until the flow at the top has none in hand. */
        private void proceed() {
            if (started < flows.length) {
                if (++started < flows.length) {
                    return;
                }
                for (int parent = size / 2 - 1; parent > 0; parent--) {
                    sink(parent);
                }
            }
            sink(0);
            while (size > 0) {
                SortedCursor top = flows[heap[0]];
                out.copy(top.records, top.record);
                top.skip();
                if (!top.load()) {
                    return;
                }
                if (top.startsGroup) {
                    sink(0);
                }
            }
        }

        private void sink(int from) {
            int flow = heap[from];
            int at = from;
            for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
                if (child + 1 < size && precedes(heap[child + 1], heap[child])) {
                    child++;
                }
                if (!precedes(heap[child], flow)) {
                    break;
                }
                heap[at] = heap[child];
                at = child;
            }
            heap[at] = flow;
        }

        private boolean precedes(int flow, int other) {
            int order = flows[flow].keys.compareKeys(flows[other].keys);
            return order != 0 ? order < 0 : flow < other;
        }
    }
}
