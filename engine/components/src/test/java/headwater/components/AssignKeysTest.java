package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class AssignKeysTest extends Seeded {
    private static final String IN = "record string(\",\") name; decimal(\",\") id; decimal(\"\\n\") v; end";
    private static final String KEY = "record decimal(\",\") id; string(\"\\n\") name; end";

    private Trial assigning() {
        return new Trial(folder).add("Keys", "assign-keys", "natural-key", "{name}", "surrogate-key", "{id}");
    }

    @RepeatedTest(30)
    void numbersNewKeysInOrderOfAppearance(RepetitionInfo repetition) {
        Random random = random(repetition);
        int names = Trial.pick(random, List.of(3, 300, 3000));
        Map<String, Integer> known = new HashMap<>();
        List<String> keys = new ArrayList<>();
        int highest = 0;
        for (int left = Trial.pick(random, List.of(0, 20, 1500)); left > 0; left--) {
            String name = "n" + random.nextInt(names);
            int id = 1 + random.nextInt(100_000);
            known.putIfAbsent(name, id);
            keys.add(id + "," + name);
            highest = Math.max(highest, id);
        }
        Map<String, List<String>> wanted =
                Map.of("first", new ArrayList<>(), "new", new ArrayList<>(), "old", new ArrayList<>());
        Map<String, Integer> made = new HashMap<>();
        List<String> input = new ArrayList<>();
        for (int value = Trial.pick(random, List.of(0, 1, 2500)); value > 0; value--) {
            String name = "n" + random.nextInt(names);
            input.add(name + ",," + value);
            if (known.containsKey(name)) {
                wanted.get("old").add(name + "," + known.get(name) + "," + value);
                continue;
            }
            if (!made.containsKey(name)) {
                made.put(name, ++highest);
                wanted.get("first").add(name + "," + highest + "," + value);
            }
            wanted.get("new").add(name + "," + made.get(name) + "," + value);
        }
        Trial trial = assigning()
                .underAnyConditions(random)
                .set("Keys", "max-core", Trial.anyMaxCore(random))
                .input("in", IN, input, "Keys.in")
                .input("key", KEY, keys, "Keys.key");
        wanted.keySet().forEach(port -> trial.output(port, "Keys." + port));
        trial.succeed();
        wanted.forEach((port, lines) -> assertThat(trial.lines(port)).as(port).isEqualTo(lines));
    }

    @RepeatedTest(5)
    void newKeysStartAboveEveryPartitionAndAreUnique(RepetitionInfo repetition) {
        Trial trial = assigning()
                .underAnyConditions(random(repetition))
                .layout("Keys", 5)
                .add("A", "partition-by-key", "key", "{name}")
                .add("B", "partition-by-key", "key", "{name}")
                .input(
                        "in",
                        IN,
                        IntStream.range(0, 600)
                                .mapToObj(value -> "n" + value % 200 + ",0,0")
                                .toList(),
                        "A.in")
                .input("key", KEY, List.of("9000,n1", "4,n2"), "B.in")
                .flow("A.out", "Keys.in")
                .flow("B.out", "Keys.key")
                .output("first", "Keys.first");
        trial.succeed();
        assertThat(trial.lines("first").stream().map(line -> Integer.parseInt(line.split(",", -1)[1])))
                .hasSize(198)
                .doesNotHaveDuplicates()
                .allMatch(id -> id > 9000);
    }

    @Test
    void aKeyThatDoesNotFitOrIsNoNumberFailsTheJob() {
        Trial trial = assigning()
                .input("in", "record decimal(2) id; string(\"\\n\") name; end", List.of("00a", "00b"), "Keys.in")
                .input("key", KEY, List.of("98,z"), "Keys.key")
                .output("new", "Keys.new");
        assertThat(trial.fail()).contains("record 2", "surrogate key 100");
        assertThat(trial.write("key", "1.5,z\n").fail()).contains("record 1", "not a whole number");
    }
}
