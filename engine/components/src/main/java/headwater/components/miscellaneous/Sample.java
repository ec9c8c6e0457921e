package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.generating.Seed;
import headwater.components.holding.Spool;
import headwater.components.shared.Common;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.SplittableRandom;

/** Chooses records at random. */
@AutoService(Component.class)
public final class Sample implements RunnableComponent<Sample.Settings> {
    /** Few enough that the records which ever enter the reservoir can be counted in an int. */
    private static final int LARGEST_SAMPLE = 100_000_000;

    private static final Parameter SAMPLE_SIZE = Parameter.integer(
                    "sample-size", 0, LARGEST_SAMPLE, "How many records to choose.")
            .required();
    private static final Parameter RANDOM_SEED = Seed.parameter("random-seed");
    private static final Declaration DECLARATION = Declaration.program("sample", "Sample", Category.MISCELLANEOUS)
            .summary("Chooses a number of records at random.")
            .help("""
                    Every record has the same chance, none is chosen twice, and those chosen keep their order. If \
                    there are too few, all are kept. Each partition chooses that many of its own.""")
            .ports(Common.IN, Port.output("out", "The records chosen.").formatOf("in"))
            .parameters(SAMPLE_SIZE, RANDOM_SEED, Common.MAX_CORE)
            .showing(SAMPLE_SIZE)
            .build();

    public record Settings(int size, Seed seed, OptionalLong maxCore) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(
                (int) context.get(SAMPLE_SIZE).integer(),
                Seed.of(context.get(RANDOM_SEED)),
                context.get(Common.MAX_CORE).size());
    }

    @Override
    public long memoryWanted(Settings settings) {
        return settings.maxCore().orElse(ANY_MEMORY);
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        Spool entered = new Spool(plan, "in", plan.budget().limit());
        SplittableRandom random = settings.seed().random(plan.partition(), 0);
        plan.script().inOrder("in", context -> batch -> {
            for (int position = 0; position < batch.count(); position++) {
                if (random.nextLong(batch.number(position)) < settings.size()) {
                    entered.add(batch.records(), batch.record(position));
                }
            }
        });
        plan.script().then(context -> {
            BitSet kept = survivors(Math.toIntExact(entered.count()), settings.size(), random);
            entered.send("out", index -> kept.get((int) index));
        });
    }

    /**
     * Which of the records that entered a reservoir are still in it. Each took a place at random, so going backwards a
     * record survives if no later one has claimed its place.
     */
    private static BitSet survivors(int entered, int size, SplittableRandom random) {
        BitSet kept = new BitSet(entered);
        int unclaimed = Math.min(size, entered);
        for (int index = entered - 1; unclaimed > 0; index--) {
            if (random.nextInt(Math.min(size, index + 1)) < unclaimed) {
                kept.set(index);
                unclaimed--;
            }
        }
        return kept;
    }
}
