package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inputs that ETL tools are known to get wrong, and the limits on hostile ones. */
class ExactValuesTest {
    private static final String LINE = "string(\"\\n\")";
    private static final String TWO = "record string(\"|\") a_b; string(\"\\n\") c; end";

    @TempDir
    Path folder;

    private Trial reading(String type, String format, byte[] bytes) {
        return new Trial(folder).write("in", bytes).add("In", type, "url", "in").format("In.read", format);
    }

    private static String asJson(Trial trial) {
        trial.add("Out", "write-json", "url", "out")
                .flow("In.read", "Out.write")
                .succeed();
        return trial.text("out").replace('"', '\'');
    }

    private Trial giving(String format, byte[] bytes, String value) {
        return reading("input-file", format, bytes)
                .add("Step", "reformat", "transform", "out :: reformat(in) = begin out :: " + value + "; end;")
                .flow("In.read", "Step.in")
                .output("Out", "Step.out", LINE);
    }

    private static List<String> output(Trial trial) {
        trial.succeed();
        return trial.lines("Out");
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    @Test
    void csvQuotesMarksAndLineEndsAreNotData() throws IOException {
        byte[] text = bytes("\uFEFF\"a,b\",c\r\n1,\"x\ny\"\r\n\"5\"\" nail\",\"C:\\\"\r\n");
        String expected = "{'a_b':'1','c':'x\\ny'}\n{'a_b':'5\\' nail','c':'C:\\\\'}\n";
        for (int batchBytes = 2; batchBytes < 2 * text.length; batchBytes += 2) {
            assertThat(asJson(reading("read-csv", TWO, text).under(2, batchBytes)))
                    .isEqualTo(expected);
        }
        assertThat(asJson(reading("read-csv", TWO, text)
                        .write("in.gz", Trial.gzip(text))
                        .set("In", "url", "in.gz")))
                .isEqualTo(expected);
    }

    @Test
    void packedAndZonedNumbersAreExactOrRejected() {
        assertThat(output(giving("packed decimal(5,2)", hex("12345D"), "in"))).containsExactly("-123.45");
        assertThat(output(giving("packed decimal(3,5)", hex("123C"), "in"))).containsExactly("0.00123");
        assertThat(output(giving("zoned decimal(5)", bytes("0012{0012J"), "in")))
                .containsExactly("120", "-121");
        assertThat(giving("packed decimal(3)", hex("1A2C"), "in + 0").fail()).contains("1A2C", "not a valid decimal");
    }

    @Test
    void decimalsRoundAsAskedAndLoseNoDigit() {
        String rounded = "(decimal(''.2))decimal_round_even(in, 2) + ' ' + (decimal(''.2))in";
        assertThat(output(giving("decimal(\"\\n\")", bytes("2.345\n2.355\n-2.345\n1.005\n"), rounded)))
                .containsExactly("2.34 2.35", "2.36 2.36", "-2.34 -2.35", "1.00 1.01");
        assertThat(output(giving("decimal(\"\\n\")", bytes("123456789012345678.91\n"), "in * 1.01 + ' ' + 3 / 2.0")))
                .containsExactly("124691356902469135.6991 1.5");
    }

    @Test
    void impossibleDatesAreRefusedAlikeEverywhere() {
        String format = "record date(\"YYYY-MM-DD\")(\"\\n\") day; end";
        byte[] days = bytes("2023-02-29\n2024-13-01\n2024-02-29\n");
        assertThat(output(giving(format, days, "is_valid(in.day)"))).containsExactly("0", "0", "1");
        assertThat(asJson(reading("read-csv", format, days)
                        .set("In", "header", false, "reject-threshold", "never-abort")))
                .isEqualTo("{'day':'2024-02-29'}\n");
        assertThat(output(reading("input-file", format, days)
                        .add("Step", "validate-records", "reject-threshold", "never-abort")
                        .flow("In.read", "Step.in")
                        .output("Out", "Step.out")))
                .containsExactly("2024-02-29");
    }

    @Test
    void aTimeWithoutAZoneIsTheSameInEveryZoneAndLocale() {
        String type = "datetime('YYYY-MM-DD HH24:MI:SS.NNNNNN')";
        String time = "2024-03-10 02:30:00.123456";
        TimeZone zone = TimeZone.getDefault();
        Locale locale = Locale.getDefault();
        try {
            for (String[] place : new String[][] {{"America/Chicago", "en"}, {"UTC", "tr"}}) {
                TimeZone.setDefault(TimeZone.getTimeZone(place[0]));
                Locale.setDefault(Locale.forLanguageTag(place[1]));
                String value = "(" + type + ")datetime_add(datetime_add(in, -1), 1) + string_upcase('i')";
                assertThat(output(giving(type + "('\\n')", bytes(time + "\n"), value)))
                        .containsExactly(time + "I");
            }
        } finally {
            TimeZone.setDefault(zone);
            Locale.setDefault(locale);
        }
    }

    @Test
    void aCsvFileIsInTheSandboxsCharacterSetUnlessItSaysOtherwise() throws IOException {
        byte[] latin = "a_b,c\nZoë,é\n".getBytes(StandardCharsets.ISO_8859_1);
        Trial trial = reading("read-csv", TWO, latin)
                .write("sandbox.json", "{\"format\": 1, \"parameters\": {\"CHARSET\": \"iso-8859-1\"}}")
                .add("Out", "write-csv", "url", "out")
                .flow("In.read", "Out.write");
        trial.succeed();
        assertThat(Files.readAllBytes(trial.file("out"))).isEqualTo(latin);
        trial.set("Out", "charset", "utf-8").succeed();
        assertThat(trial.text("out")).isEqualTo("a_b,c\nZoë,é\n");
    }

    @Test
    void aRecordOfSixtyFourMegabytesIsRead() {
        byte[] line = new byte[(64 << 20) + 1];
        Arrays.fill(line, (byte) 'x');
        line[64 << 20] = '\n';
        assertThat(output(giving(LINE, line, "size_of(in)"))).containsExactly("" + line.length);
    }

    @Test
    void aCorruptLengthIsAnErrorAndNoAllocation() {
        for (String format : List.of("string(int)", "long[int]", "record int n; string(n) s; end")) {
            for (String length : List.of("FFFFFF7F", "FFFFFFFF", "00000005")) {
                assertThat(giving(format, hex(length + "6162"), "1").fail())
                        .contains("record 1")
                        .doesNotContain("memory", "internal");
            }
        }
    }
}
