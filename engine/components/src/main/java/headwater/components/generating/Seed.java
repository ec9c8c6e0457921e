package headwater.components.generating;

import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import java.util.OptionalLong;
import java.util.SplittableRandom;

/** Where a component's random numbers come from: a number that repeats them, or none for new ones in every run. */
public record Seed(OptionalLong number) {
    public static final Seed NONE = new Seed(OptionalLong.empty());

    public static Parameter parameter(String name) {
        return Parameter.integer(
                name,
                Long.MIN_VALUE,
                Long.MAX_VALUE,
                "A number that makes every run alike. Without one, each run differs.");
    }

    public static Seed of(Setting setting) {
        return setting.isSet() ? new Seed(OptionalLong.of(setting.integer())) : NONE;
    }

    /** Numbers that are unrelated to those of any other partition or task. */
    public SplittableRandom random(int partition, int task) {
        if (number.isEmpty()) {
            return new SplittableRandom();
        }
        long stream = (long) partition << Integer.SIZE | task;
        return new SplittableRandom(scramble(scramble(number.getAsLong()) + stream));
    }

    private static long scramble(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
