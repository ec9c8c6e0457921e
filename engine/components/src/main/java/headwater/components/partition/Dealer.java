package headwater.components.partition;

import headwater.components.shared.Rejected;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import java.util.Arrays;
import java.util.List;

/** Sends each record to the one output that a method chooses, as a view of its batch. */
final class Dealer implements Processor {
    static final Port OUT = Port.output("out", "A share of the records, on each partition of each flow.")
            .formatOf("in");

    private final List<Output> outputs;
    private final Rejector rejector;
    private final Method method;
    private final int[][] shares;
    private final int[] counts;

    interface Method {
        /** The record's output, from 0. May throw {@link Rejected}. */
        int choose(RecordBuffer records, int record);
    }

    Dealer(Context context, Rejector rejector, Method method) {
        this.rejector = rejector;
        this.method = method;
        outputs = context.outputs("out");
        shares = new int[outputs.size()][0];
        counts = new int[outputs.size()];
    }

    /** Adds the step for a method that looks at the records' positions alone, and so must see them all in order. */
    static void inTurn(Plan plan, Method method) {
        plan.script().inOrder("in", context -> new Dealer(context, Rejector.failing(plan, context, "in"), method));
    }

    @Override
    public void process(Batch batch) {
        for (int position = 0; position < batch.count(); position++) {
            int record = batch.record(position);
            try {
                add(method.choose(batch.records(), record), record);
            } catch (Rejected rejected) {
                rejector.reject(batch.records(), record, batch.number(position), rejected.cause());
            }
        }
        for (int output = 0; output < counts.length; output++) {
            outputs.get(output).pass(batch, shares[output], counts[output]);
            counts[output] = 0;
        }
    }

    private void add(int output, int record) {
        if (counts[output] == shares[output].length) {
            shares[output] = Arrays.copyOf(shares[output], 2 * counts[output] + 16);
        }
        shares[output][counts[output]++] = record;
    }
}
