package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** What must hold however a summary's groups are shared among the cores. */
class GroupsOnEveryCoreTest extends Seeded {
    private static final String FORMAT = "record decimal(\",\") k; decimal(\"\\n\") v; end";

    @RepeatedTest(30)
    void aGroupShowsItsKeyAsItsLastRecordSpellsIt(RepetitionInfo repetition) {
        Random random = random(repetition);
        int keys = Trial.pick(random, List.of(3, 2000));
        int firstUnusual = random.nextInt(6000);
        List<String> lines = new ArrayList<>();
        Map<Integer, String> spellings = new LinkedHashMap<>();
        for (int index = 0; index < 5000; index++) {
            int key = random.nextInt(keys);
            spellings.put(key, (index >= firstUnusual && random.nextInt(50) == 0 ? "0" : "") + key);
            lines.add(spellings.get(key) + ",1");
        }
        String rule = Trial.pick(random, List.of("max(in.v)", "accumulation(in.v)[0]"));
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Sum", "rollup", "key", "{k}", "sorted-input", false, "max-core", "8m")
                .set("Sum", "transform", "out :: rollup(in) = begin out.k :: in.k; out.v :: " + rule + "; end;")
                .input("in", FORMAT, lines, "Sum.in")
                .output("out", "Sum.out", FORMAT);
        trial.succeed();
        assertThat(trial.lines("out"))
                .isEqualTo(spellings.values().stream().map(key -> key + ",1").toList());
    }

    @RepeatedTest(30)
    void groupedInputPassesOverInvalidKeysAndDisorderIsFoundAtItsRecord(RepetitionInfo repetition) {
        Random random = random(repetition);
        int groupSize = Trial.pick(random, List.of(1, 3, 300));
        int disorder = 2 + random.nextInt(1500);
        List<String> lines = new ArrayList<>();
        List<String> running = new ArrayList<>();
        for (int key = 10, count = 0; lines.size() < 1600; ) {
            boolean goesBack = lines.size() + 1 == disorder;
            if (goesBack || random.nextInt(groupSize) == 0) {
                key += goesBack ? -1000 : 1;
                count = 0;
            }
            if (goesBack || lines.isEmpty() || random.nextInt(40) > 0) {
                lines.add(key + ",1");
                running.add(key + "," + ++count);
            } else {
                lines.add("bad,1");
            }
        }
        Trial trial = new Trial(folder)
                .underAnyConditions(random)
                .add("Scan", "scan", "key", "{k}", "reject-threshold", "never-abort")
                .set("Scan", "transform", "out :: scan(in) = begin out.k :: in.k; out.v :: sum(in.v); end;")
                .input("in", FORMAT, lines, "Scan.in")
                .output("out", "Scan.out", FORMAT);
        assertThat(trial.fail()).contains("record " + disorder + ": the input is not sorted");
        trial.set("Scan", "check-sort", false).succeed();
        assertThat(trial.lines("out")).isEqualTo(running);
    }
}
