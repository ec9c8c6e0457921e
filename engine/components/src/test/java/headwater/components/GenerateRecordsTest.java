package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class GenerateRecordsTest extends Seeded {
    private Trial generating(String format, int count, String options) {
        return new Trial(folder)
                .add("Make", "generate-records", "num-records", count, "seed", 7, "command-line", options)
                .output("out", "Make.out", format);
    }

    @Test
    void everyKindOfFieldGetsAValidValueThatReadsBack() {
        String format = """
                record
                  string("a") ended; string(3) fixed; string(decimal(1)) prefixed; void(2) bytes; ebcdic string(4) old;
                  unicode string(4) wide; string(",", maximum_length=2) brief;
                  decimal(1) digit; decimal(5.2) price; decimal(4,1) implied; decimal(3, sign_reserved) signed_one;
                  decimal("|", maximum_length=2) small; decimal(30) huge; packed decimal(5,2) comp; zoned decimal(3) z;
                  integer(1) tiny; unsigned integer(2) u; integer(8) large; integer(2, scale=1) tenths; real(4) r;
                  date("DD MMM YYYY") day; datetime("YYYYMMDDHH24MISS")("|") moment; date(int) binary_day;
                  int n; record string(n) s; decimal(n) d; end[n] counted; decimal(2)[3] three;
                  string(",")[delimiter == ";"] listed; int[char] some;
                  if (digit > 4) string(",") high; else decimal(2) low;
                  union string(2) part; decimal(4) whole; end either;
                  string(2) maybe = NULL; int twice() = digit * 2;
                end""";
        generating(format, 500, "").succeed();
        Trial back = new Trial(folder).add("Valid", "validate-records").reader("out", format, "Valid.in");
        assertThat(Trial.progressOf(back.succeed(), "Valid").recordsIn()).isEqualTo(500);
    }

    @RepeatedTest(3)
    void aSeedGivesTheSameRecordsUnderAnyConditions(RepetitionInfo repetition) {
        Trial trial = generating("record string(8) s; decimal(9) n; string(1) newline = \"\\n\"; end", 9000, "");
        trial.succeed();
        List<String> first = trial.lines("out");
        assertThat(new HashSet<>(first)).hasSize(9000).allMatch(line -> line.matches("[a-zA-Z]{8} *\\d+"));
        trial.underAnyConditions(random(repetition)).succeed();
        assertThat(trial.lines("out")).isEqualTo(first);
        trial.set("Make", "seed", 8).succeed();
        assertThat(trial.lines("out").get(0)).isNotIn(first);
    }

    @Test
    void optionsSetSingleFields() {
        String format = """
                record
                  decimal(",") id; string(",") code; record date("YYYY MM DD")(",") day; end sale;
                  string(",") kind = "new"; decimal(",") none = NULL(""); decimal(",") zero; string("\\n") label;
                end""";
        Trial trial = generating(format, 2, """
                -sequential id -0.5 -sequential code 9 -sequential sale.day "2024 02 29"
                -expression label kind + " -default " + (id * 2) -default kind -default none -default zero""");
        trial.succeed();
        assertThat(trial.lines("out"))
                .containsExactly("-0.5,9,2024 02 29,new,,0,new -default -1", "0.5,10,2024 03 01,new,,0,new -default 1");
    }

    @Test
    void boundsAreInclusiveAndOneIsEnough() {
        Trial trial = generating(
                "record decimal(\",\".1) a; decimal(1) b; decimal(2) c; date(\"YYYYMMDD\")(\"\\n\") d; end",
                3000,
                "-minimum a -0.1 -maximum a 0 -minimum b 8 -maximum c -8 -minimum d 19991231 -maximum d 20000101");
        trial.succeed();
        assertThat(new HashSet<>(trial.lines("out")))
                .hasSize(16)
                .allMatch(line -> line.matches("(-0.1|0.0),[89]-[89](19991231|20000101)"));
    }

    @Test
    void wrongOptionsAreRefusedByName() {
        Map.of(
                        "-sequentail n 1", "-sequential",
                        "-default m", "no field 'm'",
                        "-minimum n", "-minimum needs a field and a value",
                        "-minimum n 100", "\"100\" does not fit decimal(2)",
                        "-minimum n 5 -maximum n 4", "above the maximum",
                        "-minimum s a", "a string cannot take that option",
                        "-default n -sequential n 1", "only one of those",
                        "-expression n \"1 + nn\"", "1:20",
                        "-default s -expression n 1 + nn", "1:30")
                .forEach((options, complaint) -> assertThat(
                                generating("record decimal(2) n; string(\"\\n\") s; end", 1, options)
                                        .check()
                                        .problems()
                                        .toString())
                        .contains(complaint));
    }

    @Test
    void aSequenceThatOutgrowsItsFieldFailsTheJob() {
        assertThat(generating("record decimal(2) n; end", 9, "-sequential n 98").fail())
                .startsWith("Make: record 3: field n:");
        assertThat(generating("record char n; end", 300, "-sequential n 0").fail())
                .contains("128 does not fit");
    }
}
