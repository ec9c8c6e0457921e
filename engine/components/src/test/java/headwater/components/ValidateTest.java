package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class ValidateTest extends Seeded {
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") v = NULL(\"\"); end";

    @Test
    void checkOrderListsWhatItTolerates() {
        Trial trial = new Trial(folder)
                .under(2, 2)
                .add("Check", "check-order", "key", "{v}", "limit", 2)
                .input("in", PAIR, List.of("a,", "b,2", "c,2", "d,10", "e,3", "f,4", "g,1"), "Check.in")
                .output("out", "Check.out");
        trial.succeed();
        assertThat(trial.lines("out"))
                .hasSize(2)
                .first()
                .asString()
                .startsWith("record 5: the input is not sorted on {v}")
                .endsWith("k=\"e\", v=3");
        assertThat(trial.set("Check", "limit", 1).fail())
                .startsWith("Check: record 7:")
                .contains("the limit is 1");
    }

    @Test
    void validateRecordsNamesTheFieldAtFault() {
        String format = """
                record
                  string(",", maximum_length=3) code;
                  record date("YYYYMMDD")(",") day = NULL(""); end sale;
                  decimal(",")[2] range;
                  int is_valid_range() = range[0] <= range[1];
                  string(1) newline = "\\n";
                end""";
        List<String> lines =
                List.of("abc,20240229,1,2,", "abcd,20240229,1,2,", "a,20230229,1,2,", "a,,1,x,", "a,,3,2,", "a,,2,2,");
        Trial trial = new Trial(folder)
                .add("Valid", "validate-records", "reject-threshold", "never-abort")
                .input("in", format, lines, "Valid.in")
                .output("out", "Valid.out")
                .output("bad", "Valid.reject")
                .output("why", "Valid.error");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly(lines.get(0), lines.get(5));
        assertThat(trial.lines("bad")).isEqualTo(lines.subList(1, 5));
        assertThat(trial.text("why"))
                .containsSubsequence(
                        "record 2: field code: \"abcd\" is not",
                        "record 3: field sale.day: \"20230229\" is not a valid date",
                        "record 4: field range.1: \"x\" is not a valid decimal",
                        "record 5: field is_valid_range: range[0] <= range[1] is false");
    }

    @RepeatedTest(4)
    void compareRecordsListsEachDifference(RepetitionInfo repetition) {
        Trial trial = new Trial(folder)
                .underAnyConditions(random(repetition))
                .add("Compare", "compare-records", "limit", 5)
                .input("one", PAIR, List.of("a,1.50", "b,2", "c,", "d,x", "e,y"), "Compare.in0")
                .input("other", PAIR, List.of("a,1.5", "b ,3", "c,0", "d,x", "e,z", "f,6"), "Compare.in1")
                .output("out", "Compare.out");
        trial.succeed();
        assertThat(trial.lines("out"))
                .containsExactly(
                        "record 2: field k is \"b\" on in0 and \"b \" on in1",
                        "record 2: field v is 2 on in0 and 3 on in1",
                        "record 3: field v is NULL on in0 and 0 on in1",
                        "record 5: field v is \"y\" on in0 and \"z\" on in1",
                        "record 6: only in1 has it; k=\"f\", v=6");
        assertThat(trial.set("Compare", "limit", 4).fail()).startsWith("Compare: record 6:");
    }

    @Test
    void aChecksumHasTheCountsAndTheCombinedCrcs() {
        Trial trial = new Trial(folder)
                .add("Sum", "compute-checksum")
                .input("in", PAIR, List.of("a,1", "bb,2"), "Sum.in")
                .output("out", "Sum.out");
        trial.succeed();
        long first = crc("a,1\n");
        long second = crc("bb,2\n");
        assertThat(trial.lines("out")).containsExactly("2|9|" + (first + second) + "|" + (first ^ second));
        trial.write("in", "").succeed();
        assertThat(trial.lines("out")).containsExactly("0|0|0|0");
    }

    @RepeatedTest(3)
    void checksumsAgreeInAnyOrderAndAnyParts(RepetitionInfo repetition) {
        Random random = random(repetition);
        List<String> lines = IntStream.range(0, 900).mapToObj(n -> "k," + n).toList();
        List<String> shuffled = new ArrayList<>(lines);
        Collections.shuffle(shuffled, random);
        Trial trial = new Trial(folder).underAnyConditions(random).add("Compare", "compare-checksums");
        List<List<String>> parts = List.of(lines, shuffled.subList(0, 300), shuffled.subList(300, 900));
        for (int part = 0; part < parts.size(); part++) {
            trial.add("Sum" + part, "compute-checksum")
                    .input("in" + part, PAIR, parts.get(part), "Sum" + part + ".in")
                    .flow("Sum" + part + ".out", "Compare.in" + Math.min(1, part));
        }
        trial.succeed();
        assertThat(trial.write("in0", trial.text("in0").replace("k,17\n", "k,71\n"))
                        .fail())
                .containsSubsequence("the checksums differ", "in0: 900 records", "in1: 900 records");
    }

    private static long crc(String record) {
        CRC32 crc = new CRC32();
        crc.update(record.getBytes(UTF_8));
        return crc.getValue();
    }
}
