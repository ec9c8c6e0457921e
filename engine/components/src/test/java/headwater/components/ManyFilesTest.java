package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class ManyFilesTest extends Seeded {
    private static final String LINE = "string(\"\\n\")";
    private static final String PAIR = "record string(\",\") k; decimal(\"\\n\") v; end";
    private static final String BY_KEY = "name :: get_filename(in) = begin name :: \"by/\" + in.k; end;";
    private static final String BY_LINE =
            "name :: get_filename(in) = begin name :: if (in != \"null\") \"by/\" + in; end;";

    private Trial writing(String transform, List<?> lines) {
        return new Trial(folder)
                .add("Each", "write-multiple-files", "transform", transform)
                .input("in", PAIR, lines, "Each.in");
    }

    private Trial reading(String transform, String... names) {
        return new Trial(folder)
                .add("Each", "read-multiple-files", "transform", transform)
                .input("list", LINE, List.of(names), "Each.in")
                .output("out", "Each.out", PAIR);
    }

    private List<String> files() throws IOException {
        return new Trial(folder).userFiles();
    }

    @RepeatedTest(8)
    void whatIsWrittenByKeyReadsBackInOrder(RepetitionInfo repetition) {
        Random random = random(repetition);
        int keys = Trial.pick(random, List.of(1, 40));
        List<String> lines = IntStream.range(0, 1500)
                .mapToObj(n -> random.nextInt(keys) + "/x," + n)
                .toList();
        boolean compressed = random.nextBoolean();
        writing(BY_KEY, lines)
                .underAnyConditions(random)
                .set("Each", "max-core", Trial.anyMaxCore(random), "compressed", compressed)
                .succeed();
        Function<String, String> key = line -> line.substring(0, line.indexOf(','));
        Trial back = reading(
                        BY_LINE, lines.stream().map(key).distinct().sorted().toArray(String[]::new))
                .underAnyConditions(random)
                .set("Each", "compressed", compressed);
        back.succeed();
        assertThat(back.lines("out"))
                .isEqualTo(lines.stream().sorted(Comparator.comparing(key)).toList());
    }

    @Test
    void groupedRecordsAreWrittenAsTheyComeAndMustBeGrouped() {
        List<String> lines =
                IntStream.range(0, 900).mapToObj(n -> n / 300 + "," + n).toList();
        Trial trial = writing(BY_KEY, lines).set("Each", "grouped", true, "max-core", "1k");
        assertThat(Trial.progressOf(trial.succeed(), "Each").spilledBytes()).isZero();
        assertThat(trial.lines("by/1")).isEqualTo(lines.subList(300, 600));
        assertThat(trial.write("in", "a,1\nb,2\na,3\n").fail()).contains("by/a", "its records are not grouped");
    }

    @Test
    void twoNamesForOneFileKeepTheOrderOfItsRecords() {
        Trial trial = writing(
                BY_KEY + "type output_type = record decimal(\"\\n\") v; end;", List.of("a,1", "./a,2", "a  ,3"));
        trial.write("by/a", "old").succeed();
        assertThat(trial.lines("by/a")).containsExactly("1", "2", "3");
    }

    @Test
    void aFailedJobChangesNoFileAndLeavesNone() throws IOException {
        String reformat = "type output_type = decimal(\"\\n\"); out :: reformat(in) = begin out :: 6 / in.v; end;";
        Trial trial = writing(BY_KEY + reformat, List.of("a,1", "b,2", "c,0"))
                .set("Each", "grouped", true)
                .write("by/a", "old");
        assertThat(trial.fail()).startsWith("Each: record 3:");
        assertThat(trial.text("by/a")).isEqualTo("old");
        assertThat(files()).containsExactly("by/a", "in");
    }

    @Test
    void dataCannotClimbOutOfItsFolderThoughTheTransformMay() throws IOException {
        Trial trial = writing(
                        BY_KEY.replace("by/", "side/../by/"),
                        List.of("../up,1", "a/../../up,2", "..,3", ",4", "..a,5", "nul\0,6"))
                .write("side/note", "")
                .set("Each", "reject-threshold", "never-abort")
                .output("why", "Each.error");
        trial.succeed();
        assertThat(files()).containsExactly("by/..a", "in", "side/note", "why");
        assertThat(trial.text("why"))
                .containsSubsequence("climbs out", "climbs out", "climbs out", "names no file", "cannot be the name");
        assertThat(reading(BY_LINE, "../in").fail()).contains("climbs out of its folder");
    }

    @Test
    void limitsAndClashesFailTheJob() throws IOException {
        List<String> lines = List.of("a,1", "b,2", "a,3");
        assertThat(writing(BY_KEY, lines).set("Each", "max-files", 1).fail()).contains("by/b", "max-files");
        assertThat(writing(BY_KEY, lines)
                        .write("by/b", "old")
                        .set("Each", "overwrite", false)
                        .fail())
                .contains("by/b: it exists");
        assertThat(writing(BY_KEY, lines).output("by/a", "Each.reject").fail()).contains("writes it too");
        assertThat(writing(BY_KEY, lines)
                        .add("Twin", "write-multiple-files", "transform", BY_KEY)
                        .input("in2", PAIR, lines, "Twin.in")
                        .fail())
                .contains("writes it too");
        assertThat(writing(BY_KEY, List.of("x".repeat(300) + ",1")).fail()).startsWith("Each: cannot write");
        assertThat(files()).containsExactly("by/b", "in", "in2");
    }

    @Test
    void eachFileIsCutAndReshaped() {
        Trial trial = reading(BY_LINE + """
                        type input_type = decimal("\\n");
                        out :: reformat(read, in) = begin out.k :: in; out.v :: 12 / read; end;""", "b", "a")
                .write("by/a", "9\n1\n2\n3\n")
                .write("by/b", "9\n0\n4")
                .set("Each", "skip-count", 1, "read-count", 2, "reject-threshold", "never-abort")
                .output("why", "Each.error");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("b,3", "a,12", "a,6");
        assertThat(trial.lines("why")).singleElement().asString().startsWith("Each: record 1: by/b record 2: out.v:");
    }

    @Test
    void eachKindOfTroubleCanFailNotifyOrBeIgnored() {
        Map.of(
                        "file-empty",
                        "empty",
                        "file-missing",
                        "gone",
                        "file-unavailable",
                        "folder",
                        "filename-error",
                        "null",
                        "input-error",
                        "bad")
                .forEach((parameter, name) -> {
                    Trial trial = reading(BY_LINE, name, "good")
                            .write("by/empty", "")
                            .write("by/folder/inner", "")
                            .write("by/bad", "no comma\n")
                            .write("by/good", "a,1\n")
                            .output("which", "Each.filereject")
                            .output("why", "Each.fileerror");
                    assertThat(trial.set("Each", parameter, "fail").fail())
                            .startsWith("Each: record 1:")
                            .contains(name);
                    for (String policy : List.of("notify", "ignore")) {
                        trial.set("Each", parameter, policy).succeed();
                        assertThat(trial.lines("out")).containsExactly("a,1");
                        assertThat(trial.lines("which")).isEqualTo(policy.equals("notify") ? List.of(name) : List.of());
                        assertThat(trial.lines("why")).hasSameSizeAs(trial.lines("which"));
                    }
                });
    }

    @Test
    void anAbortInTheTransformIsNoInputError() {
        String aborting = "out :: reformat(read, in) = begin force_abort(\"stop\"); out :: read; end;";
        assertThat(reading(BY_LINE + aborting, "a")
                        .write("by/a", "a,1\n")
                        .set("Each", "input-error", "ignore")
                        .fail())
                .contains("stop");
    }

    @RepeatedTest(4)
    void anIntermediateFileKeepsWhatItPassesOn(RepetitionInfo repetition) {
        List<String> lines = IntStream.range(0, 700 * (repetition.getCurrentRepetition() - 1))
                .mapToObj(n -> "k," + n)
                .toList();
        Trial trial = new Trial(folder)
                .underAnyConditions(random(repetition))
                .add("Kept", "intermediate-file", "url", "kept")
                .input("in", PAIR, lines, "Kept.write")
                .output("out", "Kept.read");
        trial.succeed();
        assertThat(trial.lines("kept")).isEqualTo(lines);
        assertThat(trial.lines("out")).isEqualTo(lines);
    }

    @Test
    void anIntermediateFileWithAKeyIsALookupOfItsOldContents() {
        String transform = "out :: reformat(in) = begin out.k :: in.k; out.v :: in.v - lookup(\"Kept\", in.k).v; end;";
        Trial trial = new Trial(folder)
                .write("kept", "a,2\n")
                .add("Kept", "intermediate-file", "url", "kept", "key", "{k}")
                .input("in", PAIR, List.of("a,7"), "Kept.write")
                .add("Change", "reformat", "transform", transform)
                .flow("Kept.read", "Change.in")
                .output("out", "Change.out", PAIR);
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a,5");
        assertThat(trial.lines("kept")).containsExactly("a,7");
    }

    @Test
    void aFileWhereAnotherNeedsAFolderFailsTheJobAndLeavesNothing() throws IOException {
        Trial trial = writing(BY_KEY, List.of("a,1", "a/b,2"));
        assertThat(trial.fail()).endsWith("cannot write by/a: it is a folder");
        assertThat(files()).containsExactly("in");
        trial.write("in", "a,1\n").succeed();
    }

    @Test
    void aNameMayBeAFileUrl() {
        writing(BY_KEY.replace("by/", "file:by/"), List.of("a,1")).succeed();
        Trial back = reading(BY_LINE.replace("by/", "file:"), "by/a");
        back.succeed();
        assertThat(back.lines("out")).containsExactly("a,1");
        assertThat(back.write("list", "../a\n").fail()).contains("climbs out");
    }

    @Test
    void theLogOfAReaderCountsNamesInAndRecordsOut() {
        Trial trial = reading(BY_LINE, "a", "a")
                .write("by/a", "a,1\na,2\na,3\n")
                .under(2, 2)
                .output("log", "Each.log");
        trial.succeed();
        assertThat(trial.text("log")).contains("2 records read\n6 records written\n0 records rejected");
    }
}
