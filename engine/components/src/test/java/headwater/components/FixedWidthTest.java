package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.components.json.JsonRecords;
import headwater.components.reading.DataFile;
import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.StringType;
import headwater.runtime.tracking.RunEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class FixedWidthTest extends Seeded {
    @RepeatedTest(30)
    void mainframeRecordsAreReadOnAnyCores(RepetitionInfo repetition) throws IOException {
        Random random = random(repetition);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        List<String> expected = new ArrayList<>(List.of("code,n"));
        int count = Trial.pick(random, List.of(0, 1, 500));
        for (int record = 0; record < count; record++) {
            file.write(("K" + record % 10).getBytes("IBM037"));
            file.write(HexFormat.of().parseHex("%05dD".formatted(record + 1)));
            expected.add("K" + record % 10 + ",-" + (record + 1));
        }
        String name = random.nextBoolean() ? "in.gz" : "in";
        Trial trial = toCsv("record ebcdic string(2) code; packed decimal(5) n; end")
                .underAnyConditions(random)
                .set("in", "url", name);
        trial.write(name, name.equals("in") ? file.toByteArray() : Trial.gzip(file.toByteArray()))
                .succeed();
        assertThat(trial.lines("out")).isEqualTo(expected);
        file.write(new byte[3]);
        assertThat(trial.write(name, name.equals("in") ? file.toByteArray() : Trial.gzip(file.toByteArray()))
                        .fail())
                .contains(name + " record " + (count + 1) + ": field n: the data ends after 1 of the field's 3 bytes");
    }

    @RepeatedTest(40)
    void aLineOfAnotherLengthNeverBorrowsFromTheNext(RepetitionInfo repetition) {
        Random random = random(repetition);
        String last = Trial.pick(random, List.of("string(2) b; string(1) newline = \"\\n\";", "string(\";\\n\") b;"));
        String ending = (last.contains("newline") ? "" : ";") + Trial.pick(random, List.of("\n", "\r\n"));
        StringBuilder file = new StringBuilder();
        List<String> expected = new ArrayList<>(List.of("a,b"));
        int bad = 0;
        for (int line = 0; line < 300; line++) {
            if (random.nextInt(60) == 0) {
                file.append(Trial.pick(random, List.of("abcd\r\n", "bcd\n\n", "abcdef\n", "ab;\n")));
                bad++;
            } else {
                file.append("%03dxy".formatted(line)).append(ending);
                expected.add("%03d,xy".formatted(line));
            }
        }
        Trial trial = toCsv("record string(3) a; " + last + " end").underAnyConditions(random);
        RunEvent finish = trial.set("in", "reject-threshold", "never-abort")
                .write("in", file.toString())
                .succeed();
        assertThat(trial.lines("out")).isEqualTo(expected);
        assertThat(Trial.progressOf(finish, "in").rejects()).isEqualTo(bad);
    }

    @Test
    void aFileIsReadOutsideAJobUpToItsFirstMalformedRecord() {
        Path file = new Trial(folder).write("in", "123|").file("in");
        RecordLayout layout = RecordLayout.of(new StringType(Extent.fixed(3), Encoding.UTF_8, Extent.UNLIMITED));
        ByteSink text = new ByteSink(0);
        JsonRecords json = new JsonRecords(layout, true);
        assertThatThrownBy(() -> DataFile.read(file, "in", layout, records -> {
                    json.write(records, 0, text);
                    return true;
                }))
                .hasMessageStartingWith("in record 2: the data ends");
        assertThat(new String(text.data, 0, text.size, UTF_8)).isEqualTo("\"123\"\n");
        List<Integer> counts = new ArrayList<>();
        DataFile.read(file, "in", layout, records -> !counts.add(records.count));
        assertThat(counts).containsExactly(1);
    }

    private Trial toCsv(String format) {
        return new Trial(folder).add("out", "write-csv", "url", "out").reader("in", format, "out.write");
    }
}
