package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/** A sort holds only the fields that are read downstream, which nothing but a message may show. */
class NarrowingTest extends Seeded {
    private static final String WIDE =
            "record string(\",\") note; decimal(\",\") k; string(3) code; decimal(\",\") v; string(\"\\n\") more; end";

    private Trial summing(List<String> lines) {
        return new Trial(folder)
                .add("Sort", "sort", "key", "{k; code}")
                .add("Sum", "scan", "key", "{k}", "transform", """
                        out :: input_select(in) = begin out :: in.code != "off"; end;
                        out :: scan(in) = begin out.k :: in.k; out.v :: sum(12 / in.v); end;""")
                .input("in", WIDE, lines, "Sort.in")
                .flow("Sort.out", "Sum.in")
                .output("out", "Sum.out", Rig.FORMAT);
    }

    @RepeatedTest(8)
    void resultsAndByteCountsAreThoseOfWholeRecords(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<String> lines = IntStream.range(0, 900)
                .mapToObj(index -> "x".repeat(random.nextInt(400)) + "," + (299 - index / 3) + ","
                        + List.of("bbb", "off", "aaa").get(index % 3) + (1 + index % 3) + ",z")
                .toList();
        Trial trial = summing(lines).underAnyConditions(random).set("Sort", "max-core", Trial.anyMaxCore(random));
        RunEvent finish = trial.succeed();
        assertThat(trial.lines("out"))
                .isEqualTo(IntStream.range(0, 600)
                        .mapToObj(index -> index / 2 + "," + (index % 2 == 0 ? 4 : 16))
                        .toList());
        assertThat(finish.flows())
                .filteredOn(flow -> flow.from().equals("Sort.out"))
                .extracting(FlowCount::bytes)
                .containsExactly((long) trial.text("in").length());
    }

    @Test
    void aMessageShowsTheFieldsThatAreLeftAndARejectPortKeepsThemAll() {
        Trial trial = summing(List.of("first,7,abc0,last"));
        assertThat(trial.fail()).endsWith("k=7, code=\"abc\", v=0, ...");
        trial.set("Sum", "reject-threshold", "never-abort")
                .output("rejects", "Sum.reject")
                .succeed();
        assertThat(trial.lines("rejects")).containsExactly("first,7,abc0,last");
    }
}
