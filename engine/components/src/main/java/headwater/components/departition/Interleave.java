package headwater.components.departition;

import com.google.auto.service.AutoService;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Combines flows by taking from each in turn. */
@AutoService(Component.class)
public final class Interleave implements RunnableComponent<Interleave.Settings> {
    private static final Parameter BLOCKSIZE = Parameter.integer(
            "blocksize", 1, 1, Integer.MAX_VALUE, "How many records to take from a flow at each turn.");
    private static final Declaration DECLARATION = Declaration.program("interleave", "Interleave", Category.DEPARTITION)
            .summary("Combines several flows by taking records from each in turn.")
            .help(
                    "The flows take turns in the order in which they were connected, and then by partition. One that has ended is passed over.")
            .ports(
                    Port.input("in", "The flows to take from.").ordered(),
                    Port.output("out", "The records of all the flows.").formatOf("in"))
            .parameters(BLOCKSIZE)
            .showing(BLOCKSIZE)
            .build();

    public record Settings(int blocksize) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings((int) context.get(BLOCKSIZE).integer());
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        List<Input> flows = Input.eachFlow("in", plan.flows("in"));
        plan.script().merge(flows, context -> new Rotation(flows.size(), settings.blocksize(), context.output("out")));
    }

    private static final class Rotation implements Merger {
        private final int blocksize;
        private final Output out;
        private final @Nullable Batch[] batches;
        private final int[] positions;
        private final boolean[] ended;
        private int running;
        private int current;
        private int taken;

        Rotation(int flows, int blocksize, Output out) {
            this.blocksize = blocksize;
            this.out = out;
            batches = new Batch[flows];
            positions = new int[flows];
            ended = new boolean[flows];
            running = flows;
        }

        @Override
        public int wanted() {
            return running == 0 ? FINISHED : current;
        }

        @Override
        public void accept(int flow, Batch batch) {
            batches[flow] = batch;
            positions[flow] = 0;
            deal();
        }

        @Override
        public void end(int flow) {
            ended[flow] = true;
            if (--running > 0) {
                turn();
                deal();
            }
        }

        /** Goes round until the flow whose turn it is has no record in hand. */
        private void deal() {
            for (Batch batch = batches[current];
                    batch != null && positions[current] < batch.count();
                    batch = batches[current]) {
                out.copy(batch.records(), batch.record(positions[current]++));
                if (++taken == blocksize) {
                    turn();
                }
            }
        }

        private void turn() {
            taken = 0;
            do {
                current = (current + 1) % ended.length;
            } while (ended[current]);
        }
    }
}
