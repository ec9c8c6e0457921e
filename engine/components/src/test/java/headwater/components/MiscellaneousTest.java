package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class MiscellaneousTest extends Seeded {
    private static final String LINE = "string(\"\\n\")";
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") v; end";

    private Trial step(String type, String format, List<?> lines, Object... parameters) {
        return new Trial(folder).add("Step", type, parameters).input("in", format, lines, "Step.in");
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }

    @RepeatedTest(12)
    void leadingRecordsKeepsThatManyOrAll(RepetitionInfo repetition) {
        Random random = random(repetition);
        int wanted = List.of(-1, 0, 1, 77, 500, 501).get(repetition.getCurrentRepetition() % 6);
        Trial trial = step("leading-records", LINE, numbers(500), "num-records", wanted)
                .underAnyConditions(random)
                .output("out", "Step.out");
        trial.succeed();
        assertThat(trial.lines("out")).isEqualTo(numbers(wanted < 0 ? 500 : Math.min(500, wanted)));
    }

    @RepeatedTest(6)
    void aSeededSampleIsInOrderAndTheSameUnderAnyConditions(RepetitionInfo repetition) {
        Random random = random(repetition);
        Trial trial = step("sample", LINE, numbers(9000), "sample-size", 700, "random-seed", random.nextLong())
                .output("out", "Step.out");
        trial.succeed();
        List<String> first = trial.lines("out");
        assertThat(first.stream().map(Integer::valueOf).toList())
                .hasSize(700)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(Trial.progressOf(
                                trial.underAnyConditions(random)
                                        .set("Step", "max-core", "1k")
                                        .succeed(),
                                "Step")
                        .spilledBytes())
                .isPositive();
        assertThat(trial.lines("out")).isEqualTo(first);
        trial.set("Step", "sample-size", 9001).succeed();
        assertThat(trial.lines("out")).isEqualTo(numbers(9000));
        trial.set("Step", "sample-size", 0).succeed();
        assertThat(trial.lines("out")).isEmpty();
    }

    @Test
    void aSampleFavoursNoPartOfItsInput() {
        Trial trial = step("sample", LINE, numbers(100_000), "sample-size", 20_000, "random-seed", 1)
                .output("out", "Step.out");
        trial.succeed();
        Map<Integer, Long> tenths = trial.lines("out").stream()
                .collect(Collectors.groupingBy(line -> Integer.parseInt(line) / 10_000, Collectors.counting()));
        assertThat(tenths.values())
                .hasSize(10)
                .allSatisfy(count -> assertThat(count).isBetween(1850L, 2150L));
    }

    @RepeatedTest(12)
    void redefineFormatFindsNewBoundariesInTheSameBytes(RepetitionInfo repetition) {
        Random random = random(repetition);
        String format = List.of(
                        "record string(2) k; string(\",\") rest; string(\"\\n\") v; end",
                        "record string(2) k; string(\",\")[1] rest; string(\"\\n\") v; end",
                        "record string(2) k; if (k != \"zz\") string(\",\") rest; string(\"\\n\") v; end")
                .get(repetition.getCurrentRepetition() % 3);
        List<String> lines = IntStream.range(10, 100)
                .mapToObj(n -> n + "x".repeat(random.nextInt(300)) + "," + n)
                .toList();
        Trial trial = step("redefine-format", LINE, lines)
                .underAnyConditions(random)
                .format("Step.out", "void(1)")
                .add("Again", "redefine-format")
                .flow("Step.out", "Again.in")
                .format("Again.out", format)
                .add("Ends", "reformat")
                .flow("Again.out", "Ends.in")
                .output("out", "Ends.out", PAIR);
        trial.succeed();
        assertThat(trial.lines("out"))
                .isEqualTo(IntStream.range(10, 100).mapToObj(n -> n + "," + n).toList());
    }

    @Test
    void bytesLeftOverFailRedefineFormat() {
        assertThat(step("redefine-format", LINE, List.of("abcdef"))
                        .output("out", "Step.out", "record string(2) a; string(2) b; end")
                        .fail())
                .startsWith("Step: record 2 of out: field b:")
                .contains("\"ef\\n\"");
    }

    @RepeatedTest(4)
    void compressWritesTheSameGzipUnderAnyConditions(RepetitionInfo repetition) throws IOException {
        Random random = random(repetition);
        // No records, a few, exactly two stretches, and several rounds of them.
        int count = List.of(0, 3, 4096, 20_000).get(repetition.getCurrentRepetition() - 1);
        List<String> lines = IntStream.range(0, count)
                .mapToObj(n -> String.format("%127d", random.nextLong()))
                .toList();
        Trial trial = step("compress", LINE, lines, "compression", random.nextInt(10))
                .under(1, 3000)
                .output("packed", "Step.out");
        trial.succeed();
        byte[] packed = Files.readAllBytes(trial.file("packed"));
        assertThat(new GZIPInputStream(new ByteArrayInputStream(packed))).hasContent(trial.text("in"));
        trial.under(3, 1 << 18).succeed();
        assertThat(trial.file("packed")).hasBinaryContent(packed);
        Trial back = uncompressing(packed);
        back.succeed();
        assertThat(back.lines("out")).isEqualTo(lines);
    }

    @Test
    void uncompressReadsEveryMemberAndRefusesDamage() throws IOException {
        byte[] member = Trial.gzip("a\nb\n".getBytes(UTF_8));
        byte[] two = Arrays.copyOf(member, 2 * member.length);
        System.arraycopy(member, 0, two, member.length, member.length);
        Trial trial = uncompressing(two);
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a", "b", "a", "b");
        assertThat(uncompressing(Arrays.copyOf(member, member.length - 3)).fail())
                .contains("cut short");
        assertThat(uncompressing(Arrays.copyOf(two, member.length + 5)).fail()).contains("other bytes follow");
        assertThat(uncompressing("plain".getBytes(UTF_8)).fail()).contains("not sound gzip");
        member[member.length - 6]++;
        assertThat(uncompressing(member).fail()).contains("not sound gzip");
    }

    private Trial uncompressing(byte[] packed) {
        return new Trial(folder)
                .write("gzip", packed)
                .add("Open", "uncompress")
                .reader("gzip", "void(1)", "Open.in")
                .output("out", "Open.out", LINE);
    }

    @RepeatedTest(3)
    void createDataCountsFromOneAndGoesOnAfterAReject(RepetitionInfo repetition) {
        Trial trial = new Trial(folder)
                .underAnyConditions(random(repetition))
                .add("Make", "create-data", "num-records", 9000, "reject-threshold", "never-abort")
                .set(
                        "Make",
                        "transform",
                        "out :: create(index) = begin out.k :: \"n\"; out.v :: if (index != 5000) index; end;")
                .output("out", "Make.out", PAIR)
                .output("errors", "Make.error");
        trial.succeed();
        assertThat(trial.lines("out"))
                .isEqualTo(IntStream.rangeClosed(1, 9000)
                        .filter(n -> n != 5000)
                        .mapToObj(n -> "n," + n)
                        .toList());
        assertThat(trial.lines("errors")).singleElement().asString().startsWith("Make: record 5000: ");
    }

    @Test
    void createDataIsRandomWithoutATransformUnlessRecordsAreIdentical() {
        Trial trial =
                new Trial(folder).add("Make", "create-data", "num-records", 50).output("out", "Make.out", PAIR);
        trial.succeed();
        assertThat(trial.lines("out"))
                .hasSize(50)
                .doesNotHaveDuplicates()
                .allMatch(line -> line.matches("[a-zA-Z]+,\\d+"));
        trial.set("Make", "identical-records", true).succeed();
        assertThat(trial.lines("out"))
                .hasSize(50)
                .containsOnly(trial.lines("out").get(0));
        trial.set("Make", "transform", "out :: create(i) = begin out.k :: \"n\"; out.v :: next_in_sequence(); end;")
                .succeed();
        assertThat(trial.lines("out")).hasSize(50).containsOnly("n,1");
    }

    private Trial pivoting(String pivots, String valueType) {
        String wide = """
                record
                  string(",") id; string(",") area; decimal(",") jan = NULL("");
                  record date("YYYYMMDD")(",") day; string(1) grade; end last;
                  string(1) newline = "\\n";
                end""";
        return step(
                        "meta-pivot",
                        wide,
                        List.of("7,n,1.50,20240229,A", "8,s,,20230101,B"),
                        "name-field",
                        "name",
                        "value-field",
                        "value",
                        "pivot1",
                        pivots)
                .output(
                        "out",
                        "Step.out",
                        "record string(\",\") id; string(\",\") zone; string(\",\") name; " + valueType + "; end");
    }

    @Test
    void metaPivotMakesARecordOfEachOtherField() {
        Trial trial = pivoting("id, area->zone", "string(\"\\n\") value = NULL(\"-\")");
        trial.succeed();
        assertThat(trial.lines("out"))
                .containsExactly(
                        "7,n,jan,1.50",
                        "7,n,last.day,20240229",
                        "7,n,last.grade,A",
                        "8,s,jan,-",
                        "8,s,last.day,20230101",
                        "8,s,last.grade,B");
    }

    @Test
    void aValueThatHoldsItsDelimiterFailsRedefineFormat() {
        String transform = "out :: reformat(in) = begin out.k :: in; out.v :: 1; end;";
        assertThat(step("reformat", LINE, List.of("a", "b,c"), "transform", transform)
                        .format("Step.out", "record string(\",\") k; decimal(\"\\n\") v; end")
                        .add("Again", "redefine-format")
                        .flow("Step.out", "Again.in")
                        .output("out", "Again.out", LINE)
                        .fail())
                .startsWith("Again: record 2: field 'k' holds its own delimiter");
    }

    @Test
    void metaPivotNamesWhatDoesNotFit() {
        String text = "string(\"\\n\") value";
        assertThat(pivoting("id, area->zone", text).fail()).startsWith("Step: record 2: the record for jan:");
        assertThat(pivoting("id, aera->zone", text).check().problems().toString())
                .contains("no field 'aera'", "area");
        assertThat(pivoting("id, area->id", text).check().problems().toString()).contains("given a value twice");
        assertThat(pivoting("id", text).check().problems().toString()).contains("zone");
    }
}
